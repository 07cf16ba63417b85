package org.golang.app;

import android.app.Activity;
import android.widget.EditText;
import fake.Fake;

/** Behaves towards the C code as Fyne's activity does. */
public class GoNativeActivity extends Activity {
	public final EditText input = new EditText(this);

	private native void insetsChanged(int top, int bottom, int left, int right);
	private native void filePickerReturned(String address);

	public void layOut() {
		Fake.layoutWanted = false;
		insetsChanged(60, Fake.number("bottom"), 0, 0);
	}

	public void showKeyboard() {
		input.inputType = 0x80080; // the flags of a password, but no class
		focus = input;
		Fake.layoutWanted = true;
	}

	/** Fyne passes on the results of request codes 1 and 2. */
	public void finishPicker(String address) {
		if (requestCode == 1 || requestCode == 2) filePickerReturned(address);
	}
}
