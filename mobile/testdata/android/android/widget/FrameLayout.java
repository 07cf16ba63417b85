package android.widget;

import android.content.Context;
import android.view.ViewGroup;
import fake.Fake;

public class FrameLayout extends ViewGroup {
	public FrameLayout(Context context) {
		super(context);
		Fake.uiCall(1, "FrameLayout.new");
	}

	public static class LayoutParams extends ViewGroup.LayoutParams {
		private final String size;
		private String corner = "0,0";

		public LayoutParams(int width, int height) {
			Fake.call("LayoutParams.new");
			size = width + "x" + height;
		}

		public void setMargins(int left, int top, int right, int bottom) {
			Fake.call("LayoutParams.setMargins");
			corner = left + "," + top;
		}

		@Override public String toString() { return size + " at " + corner; }
	}
}
