package android.app;

import android.content.Context;
import android.content.Intent;
import android.view.View;
import android.view.Window;
import fake.Fake;

public class Activity extends Context {
	public final Window window = new Window(this);
	public View focus;
	public int requestCode;

	public Window getWindow() { Fake.uiCall(1, "Activity.getWindow"); return window; }
	public View getCurrentFocus() { Fake.uiCall(1, "Activity.getCurrentFocus"); return focus; }
	public Intent getIntent() { Fake.call("Activity.getIntent"); return new Intent("received"); }
	public void finish() { Fake.call("Activity.finish"); }

	public void startActivityForResult(Intent intent, int code) {
		Fake.uiCall(1, "Activity.startActivityForResult", intent);
		requestCode = code;
	}
}
