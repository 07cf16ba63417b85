package android.widget;

import android.content.Context;
import android.view.View;
import fake.Fake;

public class EditText extends View {
	public int inputType;

	public EditText(Context context) { super(context); }

	public int getInputType() { Fake.uiCall(3, "EditText.getInputType"); return inputType; }
	public void setRawInputType(int type) { Fake.uiCall(3, "EditText.setRawInputType"); inputType = type; }

	@Override public String toString() { return "type 0x" + Integer.toHexString(inputType) + (importance == 2 ? ", unspoken" : ""); }
}
