package fake;

import android.app.Activity;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.TimeZone;
import org.golang.app.GoNativeActivity;

/**
 * Plays Android's part, by commands on standard input: one a line, with tabs between the words.
 * It prints "call ...", "event ..." and "result ..." lines, and "done" after each command.
 * Any other line is a complaint, by a fake or by -Xcheck:jni.
 */
public final class Harness {
	static native long create(Activity activity, int sdk, boolean receiver);
	static native void step(long activity, int step);
	static native void post(int kind, int ticket, int[] numbers, byte[] data);
	static native void runLooper();
	static native void open(Activity activity, String address, String mode);
	static native void close();

	static final List<String> STEPS = List.of("start", "resume", "pause", "stop", "configure", "destroy");
	static final List<Long> handles = new ArrayList<>();
	static GoNativeActivity activity;
	static WeakReference<Activity> previous;

	public static void main(String[] args) throws Exception {
		System.load(args[0]);
		Fake.onUiThread(); // names this thread
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
		for (String line; (line = in.readLine()) != null; System.out.println("done")) {
			obey(line.split("\t", -1));
			runLooper();
			if (Fake.layoutWanted && activity != null) activity.layOut();
		}
	}

	static void obey(String[] words) throws Exception {
		switch (words[0]) {
		case "set" -> Fake.settings.put(words[1], words[2]);
		case "zone" -> TimeZone.setDefault(TimeZone.getTimeZone(words[1]));
		case "create" -> {
			previous = new WeakReference<>(activity);
			activity = new GoNativeActivity();
			handles.add(create(activity, Fake.number("sdk"), false));
		}
		case "step" -> step(handles.get(Integer.parseInt(words[2])), STEPS.indexOf(words[1]));
		case "receive" -> create(new Activity(), Fake.number("sdk"), true);
		case "post" -> {
			int[] numbers = Arrays.stream(words, 4, words.length).mapToInt(Integer::parseInt).toArray();
			byte[] data = HexFormat.of().parseHex(words[3]);
			elsewhere(() -> post(Integer.parseInt(words[1]), Integer.parseInt(words[2]), numbers, data));
		}
		case "open" -> elsewhere(() -> open(activity, words[1], words[2]));
		case "close" -> elsewhere(Harness::close);
		case "paste" -> elsewhere(() -> activity.getSystemService("clipboard"));
		case "layout" -> Fake.layoutWanted = true;
		case "keyboard" -> activity.showKeyboard();
		case "no keyboard" -> activity.focus = null;
		case "picked" -> activity.finishPicker(words[1]);
		case "views" -> activity.window.decor.print();
		case "input" -> System.out.println("result " + activity.input);
		case "leaked" -> {
			System.gc();
			System.out.println("result " + (previous.get() != null));
		}
		default -> throw new IllegalArgumentException(words[0]);
		}
	}

	/** Runs something on another thread, as Go does. */
	static void elsewhere(Runnable work) throws InterruptedException {
		Thread thread = new Thread(work);
		thread.start();
		thread.join();
	}
}
