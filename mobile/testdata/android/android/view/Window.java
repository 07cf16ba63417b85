package android.view;

import android.content.Context;
import android.graphics.Rect;
import fake.Fake;
import java.util.List;

public class Window {
	public final ViewGroup decor;

	public Window(Context context) { decor = new ViewGroup(context); }

	public View getDecorView() { Fake.uiCall(1, "Window.getDecorView"); return decor; }
	public void setFlags(int flags, int mask) { Fake.uiCall(1, "Window.setFlags", flags, mask); }
	public void setSystemGestureExclusionRects(List<Rect> areas) { Fake.uiCall(29, "Window.setSystemGestureExclusionRects", areas); }

	public WindowInsetsController getInsetsController() {
		Fake.uiCall(30, "Window.getInsetsController");
		return new WindowInsetsController();
	}
}
