package android.content.pm;

import android.content.Intent;
import fake.Fake;

public class PackageManager {
	public Intent getLaunchIntentForPackage(String name) {
		Fake.call("PackageManager.getLaunchIntentForPackage", name);
		return new Intent("launch");
	}
}
