package android.view.accessibility;

import fake.Fake;

public class AccessibilityManager {
	public boolean isTouchExplorationEnabled() {
		Fake.call("AccessibilityManager.isTouchExplorationEnabled");
		return Fake.number("talkback") != 0;
	}
}
