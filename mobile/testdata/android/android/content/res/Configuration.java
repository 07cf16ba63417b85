package android.content.res;

import fake.Fake;

public class Configuration {
	public int densityDpi = Fake.number("dpi");
	public float fontScale = Fake.number("text percent") / 100f;
}
