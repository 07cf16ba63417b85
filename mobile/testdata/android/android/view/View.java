package android.view;

import android.content.Context;
import android.os.Bundle;
import android.widget.Button;
import fake.Fake;

public class View {
	public final Context context;
	public int id = -1, importance;
	public boolean clickable, focusable, enabled = true, selected;
	CharSequence description;
	ViewGroup.LayoutParams place;

	public View(Context context) {
		this.context = context;
		if (getClass() == View.class || this instanceof Button) Fake.uiCall(1, "View.new");
	}

	public void setId(int id) { Fake.uiCall(1, "View.setId"); this.id = id; }
	public void setClickable(boolean on) { Fake.uiCall(1, "View.setClickable"); clickable = on; }
	public void setFocusable(boolean on) { Fake.uiCall(1, "View.setFocusable"); focusable = on; }
	public void setEnabled(boolean on) { Fake.uiCall(1, "View.setEnabled"); enabled = on; }
	public void setSelected(boolean on) { Fake.uiCall(1, "View.setSelected"); selected = on; }
	public void setContentDescription(CharSequence text) { Fake.uiCall(4, "View.setContentDescription"); description = text; }
	public void setImportantForAccessibility(int mode) { Fake.uiCall(16, "View.setImportantForAccessibility"); importance = mode; }
	public int getSystemUiVisibility() { Fake.uiCall(11, "View.getSystemUiVisibility"); return 0x100; }
	public void setSystemUiVisibility(int flags) { Fake.uiCall(11, "View.setSystemUiVisibility", Integer.toHexString(flags)); }
	public void announceForAccessibility(CharSequence text) { Fake.uiCall(16, "View.announceForAccessibility", text); }
	public boolean performHapticFeedback(int kind) { Fake.uiCall(3, "View.performHapticFeedback", kind); return true; }

	public void setLayoutParams(ViewGroup.LayoutParams place) {
		Fake.uiCall(1, "View.setLayoutParams");
		this.place = place;
		Fake.layoutWanted = true;
	}

	public boolean performAccessibilityAction(int action, Bundle arguments) {
		Fake.uiCall(16, "View.performAccessibilityAction", description, action);
		return true;
	}

	/** Prints the view as a screen reader finds it. One that takes a click or the keyboard is a fault. */
	public void print() {
		if (importance != 1) return;
		String state = (enabled ? "" : " disabled") + (selected ? " selected" : "") + (clickable || focusable ? " TAKES INPUT" : "");
		System.out.println("result " + getClass().getSimpleName() + " " + description + " " + place + state);
	}
}
