package android.media;

import fake.Fake;

public class AudioManager {
	public int getRingerMode() { Fake.call("AudioManager.getRingerMode"); return Fake.number("ringer"); }
}
