package android.view;

import android.content.Context;
import fake.Fake;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

public class ViewGroup extends View {
	private final List<View> children = new ArrayList<>();

	public static class LayoutParams {}

	public ViewGroup(Context context) { super(context); }

	public void addView(View child) {
		Fake.uiCall(1, "ViewGroup.addView");
		children.add(Objects.requireNonNull(child));
		Fake.layoutWanted = true;
	}

	public void removeView(View child) {
		Fake.uiCall(1, "ViewGroup.removeView");
		children.remove(child);
		Fake.layoutWanted = true;
	}

	public View findViewById(int id) {
		Fake.uiCall(1, "ViewGroup.findViewById");
		return children.stream().filter(child -> child.id == id).findFirst().orElse(null);
	}

	@Override public void print() { children.forEach(View::print); }
}
