package android.graphics;

import fake.Fake;

public class Rect {
	private final String description;

	public Rect(int left, int top, int right, int bottom) {
		Fake.call("Rect.new");
		description = left + " " + top + " " + right + " " + bottom;
	}

	@Override public String toString() { return description; }
}
