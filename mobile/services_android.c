// Android's small services: sound, touch feedback, the window, the keyboard and the settings.

#include <time.h>

#include "native_android.h"
#include "protocol.h"

// From android.media, android.view and android.text.
enum { STREAM_MUSIC = 3, CHANNEL_OUT_MONO = 4, ENCODING_PCM_16BIT = 2, MODE_STATIC = 0 };
enum { RINGER_MODE_SILENT = 0, RINGER_MODE_NORMAL = 2 };
enum { HAPTIC_LONG_PRESS = 0, HAPTIC_VIRTUAL_KEY = 1, FLAG_KEEP_SCREEN_ON = 0x80 };
enum { APPEARANCE_LIGHT_STATUS_BARS = 8, APPEARANCE_LIGHT_NAVIGATION_BARS = 16 };
enum { SYSTEM_UI_FLAG_LIGHT_STATUS_BAR = 0x2000, SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR = 0x10 };
enum { TYPE_CLASS_TEXT = 1, TYPE_TEXT_VARIATION_PASSWORD = 0x80 };
enum { IMPORTANT_FOR_ACCESSIBILITY_AUTO = 0, IMPORTANT_FOR_ACCESSIBILITY_NO = 2 };

enum { WAVE_HEADER = 44 }; // bytes before the samples

static jobject tracks[MOST_SOUNDS];

jobject android_service(JNIEnv *env, jobject activity, const char *name) {
	return java_call(env, activity, "getSystemService", "(" STRING ")" OBJECT, java_ascii(env, name)).l;
}

static jobject window(JNIEnv *env, jobject activity) {
	return java_call(env, activity, "getWindow", "()Landroid/view/Window;").l;
}

jobject android_decor_view(JNIEnv *env, jobject activity) {
	return java_call(env, window(env, activity), "getDecorView", "()" VIEW).l;
}

static int ringer_mode(JNIEnv *env, jobject activity) {
	return java_call(env, android_service(env, activity, "audio"), "getRingerMode", "()I").i;
}

void android_load_sound(JNIEnv *env, int cue, const char *wave, int bytes) {
	if (tracks[cue]) return;
	int size = bytes - WAVE_HEADER;
	jobject track = java_new(env, "android/media/AudioTrack", "(IIIIII)V",
		STREAM_MUSIC, SAMPLE_RATE, CHANNEL_OUT_MONO, ENCODING_PCM_16BIT, size, MODE_STATIC);
	jbyteArray samples = track ? (*env)->NewByteArray(env, size) : NULL;
	if (!samples) return;
	(*env)->SetByteArrayRegion(env, samples, 0, size, (const jbyte *)wave + WAVE_HEADER);
	if (java_call(env, track, "write", "([BII)I", samples, 0, size).i == size) {
		tracks[cue] = (*env)->NewGlobalRef(env, track);
	} else {
		java_throw(env, "AudioTrack did not take the sound");
	}
}

jstring android_play_sound(JNIEnv *env, jobject activity, int cue) {
	if (ringer_mode(env, activity) != RINGER_MODE_NORMAL) return java_ascii(env, SILENCED);
	java_call(env, tracks[cue], "stop", "()V");
	java_call(env, tracks[cue], "reloadStaticData", "()I");
	java_call(env, tracks[cue], "play", "()V");
	return NULL;
}

// android_vibrate needs no permission, and follows the system's setting for touch feedback.
jstring android_vibrate(JNIEnv *env, jobject activity, int strong) {
	if (ringer_mode(env, activity) == RINGER_MODE_SILENT) return java_ascii(env, SILENCED);
	int feedback = strong ? HAPTIC_LONG_PRESS : HAPTIC_VIRTUAL_KEY;
	jboolean felt = java_call(env, android_decor_view(env, activity), "performHapticFeedback", "(I)Z", feedback).z;
	return felt ? NULL : java_ascii(env, SILENCED);
}

void android_keep_awake(JNIEnv *env, jobject activity, int awake) {
	java_call(env, window(env, activity), "setFlags", "(II)V", awake ? FLAG_KEEP_SCREEN_ON : 0, FLAG_KEEP_SCREEN_ON);
}

void android_share(JNIEnv *env, jobject activity, jstring text) {
	jobject send = java_new(env, "android/content/Intent", "(" STRING ")V", java_ascii(env, "android.intent.action.SEND"));
	java_call(env, send, "setType", "(" STRING ")" INTENT, java_ascii(env, "text/plain"));
	java_call(env, send, "putExtra", "(" STRING STRING ")" INTENT, java_ascii(env, "android.intent.extra.TEXT"), text);
	jobject chooser = java_call_static(env, "android/content/Intent", "createChooser", "(" INTENT TEXT ")" INTENT, send, NULL);
	java_call(env, activity, "startActivity", "(" INTENT ")V", chooser);
}

void android_guard_edges(JNIEnv *env, jobject activity, const int32_t *sides, int count) {
	jobject list = java_new(env, "java/util/ArrayList", "()V");
	for (const int32_t *s = sides; s + 4 <= sides + count; s += 4) {
		jobject area = java_new(env, "android/graphics/Rect", "(IIII)V", s[0], s[1], s[2], s[3]);
		java_call(env, list, "add", "(" OBJECT ")Z", area);
	}
	java_call(env, window(env, activity), "setSystemGestureExclusionRects", "(Ljava/util/List;)V", list);
}

static void light_bars_before_30(JNIEnv *env, jobject activity, int sdk, int light) {
	int both = SYSTEM_UI_FLAG_LIGHT_STATUS_BAR | (sdk >= 26 ? SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR : 0);
	jobject decor = android_decor_view(env, activity);
	int others = java_call(env, decor, "getSystemUiVisibility", "()I").i & ~both;
	java_call(env, decor, "setSystemUiVisibility", "(I)V", light ? others | both : others);
}

void android_light_bars(JNIEnv *env, jobject activity, int sdk, int light) {
	if (sdk < 30) {
		light_bars_before_30(env, activity, sdk, light);
		return;
	}
	int both = APPEARANCE_LIGHT_STATUS_BARS | APPEARANCE_LIGHT_NAVIGATION_BARS;
	jobject bars = java_call(env, window(env, activity), "getInsetsController", "()Landroid/view/WindowInsetsController;").l;
	java_call(env, bars, "setSystemBarsAppearance", "(II)V", light ? both : 0, both);
}

// android_mark_secret changes the hidden EditText that Fyne types into, if it has the focus.
// Fyne takes the password type away again itself. setInputType must not be used: it sets
// the text anew, and Fyne would type that a second time.
void android_mark_secret(JNIEnv *env, jobject activity, int secret) {
	jobject input = java_call(env, activity, "getCurrentFocus", "()" VIEW).l;
	if (!input) return;
	int importance = secret ? IMPORTANT_FOR_ACCESSIBILITY_NO : IMPORTANT_FOR_ACCESSIBILITY_AUTO;
	java_call(env, input, "setImportantForAccessibility", "(I)V", importance);
	int password = TYPE_CLASS_TEXT | TYPE_TEXT_VARIATION_PASSWORD;
	if (!secret || java_call(env, input, "getInputType", "()I").i == password) return;
	java_call(env, input, "setRawInputType", "(I)V", password);
	java_call(env, android_service(env, activity, "input_method"), "restartInput", "(" VIEW ")V", input);
}

void android_report_zone(JNIEnv *env) {
	jobject zone = java_call_static(env, "java/util/TimeZone", "getDefault", "()Ljava/util/TimeZone;");
	int32_t offset = java_call(env, zone, "getOffset", "(J)I", (jlong)time(NULL) * 1000).i / 1000;
	sixtyfour_send(env, EVENT_ZONE, &offset, 1, java_call(env, zone, "getID", "()" STRING).l);
}

// reader_runs is true for TalkBack, and not for a password manager or another such service.
// A test that finds controls by their labels starts the app with the extra "describeScreen".
static int reader_runs(JNIEnv *env, jobject activity) {
	jobject intent = java_call(env, activity, "getIntent", "()" INTENT).l;
	return java_call(env, android_service(env, activity, "accessibility"), "isTouchExplorationEnabled", "()Z").z ||
		java_call(env, intent, "getBooleanExtra", "(" STRING "Z)Z", java_ascii(env, "describeScreen"), JNI_FALSE).z;
}

void android_report_settings(JNIEnv *env, jobject activity) {
	int reader = reader_runs(env, activity);
	jobject resources = java_call(env, activity, "getResources", "()Landroid/content/res/Resources;").l;
	jobject config = java_call(env, resources, "getConfiguration", "()Landroid/content/res/Configuration;").l;
	int32_t dpi = java_field(env, config, "densityDpi", "I").i;
	int32_t text_percent = java_field(env, config, "fontScale", "F").f * 100 + 0.5f;
	sixtyfour_send(env, EVENT_SETTINGS, (int32_t[]){dpi, text_percent, reader}, 3, NULL);
}

static jstring join(JNIEnv *env, jstring first, jstring second) {
	return java_call(env, first, "concat", "(" STRING ")" STRING, second).l;
}

jstring android_model(JNIEnv *env) {
	jstring model = join(env, java_static_string(env, "android/os/Build", "MODEL"), java_ascii(env, ", Android "));
	return join(env, model, java_static_string(env, "android/os/Build$VERSION", "RELEASE"));
}
