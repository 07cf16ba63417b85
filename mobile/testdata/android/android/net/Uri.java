package android.net;

import android.os.Parcelable;
import fake.Fake;

public class Uri implements Parcelable {
	private String address;

	public static Uri parse(String address) {
		Fake.call("Uri.parse");
		Uri uri = new Uri();
		uri.address = address;
		return uri;
	}

	public String getScheme() { Fake.call("Uri.getScheme"); return address.split(":")[0]; }

	@Override public String toString() { return address; }
}
