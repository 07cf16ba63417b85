package android.content.res;

import fake.Fake;

public class Resources {
	public Configuration getConfiguration() { Fake.call("Resources.getConfiguration"); return new Configuration(); }
}
