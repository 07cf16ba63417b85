// Android's file pickers, the files that they name, and what other apps send.

#include <android/native_activity.h>
#include <stdlib.h>
#include <string.h>

#include "native_android.h"
#include "protocol.h"

// Fyne's activity passes the result of this request code to filePickerReturned.
enum { FYNE_PICKER_CODE = 1 };

enum { FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY = 0x100000 };

static jobject picker_intent(JNIEnv *env, const char *action, jstring type) {
	jobject intent = java_new(env, "android/content/Intent", "(" STRING ")V", java_ascii(env, action));
	java_call(env, intent, "addCategory", "(" STRING ")" INTENT, java_ascii(env, "android.intent.category.OPENABLE"));
	java_call(env, intent, "setType", "(" STRING ")" INTENT, type);
	return intent;
}

static void start_picker(JNIEnv *env, jobject activity, jobject intent) {
	java_call(env, activity, "startActivityForResult", "(" INTENT "I)V", intent, FYNE_PICKER_CODE);
}

void android_pick_to_open(JNIEnv *env, jobject activity) {
	start_picker(env, activity, picker_intent(env, "android.intent.action.OPEN_DOCUMENT", java_ascii(env, "*/*")));
}

void android_pick_to_save(JNIEnv *env, jobject activity, const char *type_and_name, int bytes) {
	int type_bytes = 0;
	while (type_bytes < bytes - 1 && type_and_name[type_bytes] != '\n') type_bytes++;
	jstring type = java_string(env, type_and_name, type_bytes);
	jstring name = java_string(env, type_and_name + type_bytes + 1, bytes - type_bytes - 1);
	jobject intent = picker_intent(env, "android.intent.action.CREATE_DOCUMENT", type);
	java_call(env, intent, "putExtra", "(" STRING STRING ")" INTENT, java_ascii(env, "android.intent.extra.TITLE"), name);
	start_picker(env, activity, intent);
}

static jobject open_uri(JNIEnv *env, jobject activity, jobject uri, const char *mode) {
	jobject resolver = java_call(env, activity, "getContentResolver", "()Landroid/content/ContentResolver;").l;
	const char *signature = "(" URI STRING ")Landroid/os/ParcelFileDescriptor;";
	return java_call(env, resolver, "openFileDescriptor", signature, uri, java_ascii(env, mode)).l;
}

char *sixtyfour_open_document(JNIEnv *env, jobject activity, const char *address, const char *mode,
	struct document *opened) {
	int begun = java_begin(env);
	jstring text = java_string(env, address, strlen(address));
	jobject uri = java_call_static(env, "android/net/Uri", "parse", "(" STRING ")" URI, text);
	jobject file = open_uri(env, activity, uri, mode);
	// detachFd would tell a cloud drive that the file was given up.
	opened->fd = java_call(env, file, "getFd", "()I").i;
	if (!java_failed(env)) opened->file = (*env)->NewGlobalRef(env, file);
	return java_end(env, begun);
}

char *sixtyfour_close_document(JNIEnv *env, struct document *opened) {
	int begun = java_begin(env);
	java_call(env, opened->file, "close", "()V");
	if (opened->file) (*env)->DeleteGlobalRef(env, opened->file);
	opened->file = NULL;
	return java_end(env, begun);
}

// receive_file returns a descriptor, or -1. It outlives the permission to open it, which
// ends with the activity. A file: address is not followed, as it could name one of our own.
static int receive_file(JNIEnv *env, jobject activity, jobject intent) {
	jobject uri = java_call(env, intent, "getData", "()" URI).l;
	if (!uri) {
		jstring extra = java_ascii(env, "android.intent.extra.STREAM");
		uri = java_call(env, intent, "getParcelableExtra", "(" STRING ")Landroid/os/Parcelable;", extra).l;
	}
	jstring scheme = java_call(env, uri, "getScheme", "()" STRING).l;
	int fd = -1;
	if (java_call(env, scheme, "equals", "(" OBJECT ")Z", java_ascii(env, "content")).z) {
		fd = java_call(env, open_uri(env, activity, uri, "r"), "detachFd", "()I").i;
	}
	if (java_failed(env)) fd = -1;
	(*env)->ExceptionClear(env);
	return fd;
}

// receive gives Go an intent's file, or else its text.
static void receive(JNIEnv *env, jobject activity, jobject intent) {
	int32_t fd = receive_file(env, activity, intent);
	if (fd < 0) {
		jstring extra = java_ascii(env, "android.intent.extra.TEXT");
		jobject text = java_call(env, intent, "getCharSequenceExtra", "(" STRING ")" TEXT, extra).l;
		sixtyfour_send(env, EVENT_RECEIVED_TEXT, NULL, 0, java_call(env, text, "toString", "()" STRING).l);
		if (!java_failed(env)) return;
		(*env)->ExceptionClear(env);
	}
	sixtyfour_send(env, EVENT_RECEIVED_FILE, &fd, 1, NULL);
}

// sixtyfour_onReceive is the entry point of the activity that other apps send to.
JNIEXPORT void sixtyfour_onReceive(ANativeActivity *a, void *saved, size_t size) {
	JNIEnv *env = a->env;
	int begun = java_begin(env);
	jobject intent = java_call(env, a->clazz, "getIntent", "()" INTENT).l;
	int flags = java_call(env, intent, "getFlags", "()I").i;
	if (!(flags & FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY)) receive(env, a->clazz, intent);

	jobject packages = java_call(env, a->clazz, "getPackageManager", "()Landroid/content/pm/PackageManager;").l;
	jobject name = java_call(env, a->clazz, "getPackageName", "()" STRING).l;
	jobject launch = java_call(env, packages, "getLaunchIntentForPackage", "(" STRING ")" INTENT, name).l;
	if (launch) java_call(env, a->clazz, "startActivity", "(" INTENT ")V", launch);
	(*env)->ExceptionClear(env);
	java_call(env, a->clazz, "finish", "()V");
	free(java_end(env, begun));
}
