package android.content;

import android.content.pm.PackageManager;
import android.content.res.Resources;
import android.media.AudioManager;
import android.view.accessibility.AccessibilityManager;
import android.view.inputmethod.InputMethodManager;
import fake.Fake;

public class Context {
	private Object clipboard;

	public Object getSystemService(String name) {
		Fake.call("Context.getSystemService", name);
		return switch (name) {
		case "audio" -> new AudioManager();
		case "accessibility" -> new AccessibilityManager();
		case "input_method" -> new InputMethodManager();
		case "clipboard" -> clipboard();
		default -> null;
		};
	}

	/** Android 6 makes a Handler for it, which needs a looper, and then keeps it. */
	private Object clipboard() {
		if (clipboard == null && !Fake.onUiThread()) throw new RuntimeException("this thread has no looper");
		return clipboard = new Object();
	}

	public Resources getResources() { Fake.call("Context.getResources"); return new Resources(); }
	public ContentResolver getContentResolver() { Fake.call("Context.getContentResolver"); return new ContentResolver(); }
	public PackageManager getPackageManager() { Fake.call("Context.getPackageManager"); return new PackageManager(); }
	public String getPackageName() { Fake.call("Context.getPackageName"); return "app"; }
	public void startActivity(Intent intent) { Fake.call("Context.startActivity", intent); }
}
