package android.os;

public class Build {
	public static final String MODEL = "Fake phone";

	public static class VERSION {
		public static final String RELEASE = "15";
	}
}
