package android.content;

import android.net.Uri;
import android.os.ParcelFileDescriptor;
import fake.Fake;
import java.io.FileNotFoundException;

public class ContentResolver {
	public ParcelFileDescriptor openFileDescriptor(Uri uri, String mode) throws FileNotFoundException {
		Fake.call("ContentResolver.openFileDescriptor", uri, mode);
		if (Fake.onUiThread()) System.out.println("a file was opened on the UI thread");
		if (mode.equals(Fake.text("refused mode"))) throw new FileNotFoundException("Unsupported mode: " + mode);
		return new ParcelFileDescriptor();
	}
}
