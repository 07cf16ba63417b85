package fake;

import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;

/** What the fake Android classes share. They are written from Android's documentation. */
public final class Fake {
	/** What the test has set, by name. */
	public static final Map<String, String> settings = new HashMap<>();
	/** Whether a view has asked for a layout. */
	public static boolean layoutWanted;
	static final Thread uiThread = Thread.currentThread();

	public static String text(String name) { return settings.getOrDefault(name, ""); }

	public static int number(String name) { return Integer.parseInt(settings.getOrDefault(name, "0")); }

	public static boolean onUiThread() { return Thread.currentThread() == uiThread; }

	/** Prints a call, and throws if the test has asked this one to. */
	public static void call(String name, Object... args) {
		StringJoiner line = new StringJoiner(", ", "call " + name + "(", ")");
		for (Object arg : args) line.add(String.valueOf(arg).replace('\n', ' '));
		System.out.println(line);
		if (name.equals(text("throwing"))) throw new IllegalStateException(name + " is broken");
	}

	/** Is call, for a method that only the UI thread may use, and only from an API level on. */
	public static void uiCall(int since, String name, Object... args) {
		if (number("sdk") < since) System.out.println(name + " does not exist before API " + since);
		if (!onUiThread()) System.out.println(name + " was called off the UI thread");
		call(name, args);
	}
}
