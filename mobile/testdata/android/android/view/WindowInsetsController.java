package android.view;

import fake.Fake;

public class WindowInsetsController {
	public void setSystemBarsAppearance(int appearance, int mask) {
		Fake.uiCall(30, "WindowInsetsController.setSystemBarsAppearance", appearance, mask);
	}
}
