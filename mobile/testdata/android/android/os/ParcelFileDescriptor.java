package android.os;

import fake.Fake;

/** The descriptor is one that the test has opened in its own process. */
public class ParcelFileDescriptor {
	public int getFd() { Fake.call("ParcelFileDescriptor.getFd"); return Fake.number("fd"); }
	public void close() { Fake.call("ParcelFileDescriptor.close"); }
}
