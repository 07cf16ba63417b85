package android.media;

import fake.Fake;

public class AudioTrack {
	public AudioTrack(int stream, int rate, int channels, int encoding, int bytes, int mode) {
		Fake.call("AudioTrack.new", stream, rate, channels, encoding, bytes, mode);
	}

	public int write(byte[] samples, int offset, int bytes) {
		Fake.call("AudioTrack.write", "first byte " + samples[offset]);
		return bytes;
	}

	public void stop() { Fake.call("AudioTrack.stop"); }
	public int reloadStaticData() { Fake.call("AudioTrack.reloadStaticData"); return 0; }
	public void play() { Fake.call("AudioTrack.play"); }
}
