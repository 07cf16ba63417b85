package android.view.inputmethod;

import android.view.View;
import fake.Fake;

public class InputMethodManager {
	public void restartInput(View view) { Fake.uiCall(3, "InputMethodManager.restartInput", view); }
}
