// Stands in for Android's looper, for Fyne's entry points and for Go, around the app's C code.
// What they are told is printed, in the lines that Harness.java describes.

#include <android/looper.h>
#include <android/native_activity.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "native_android.h"
#include "protocol.h"

void sixtyfour_onCreate(ANativeActivity *, void *, size_t);
void sixtyfour_onReceive(ANativeActivity *, void *, size_t);

static void called(const char *name) {
	printf("call Fyne.%s()\n", name);
	fflush(stdout);
}

void sixtyfourEvent(int kind, int32_t *numbers, int count, char *text, int bytes) {
	printf("event %d x", kind);
	for (int i = 0; i < bytes; i++) printf("%02x", (unsigned char)text[i]);
	for (int i = 0; i < count; i++) printf(" %d", numbers[i]);
	printf("\n");
	fflush(stdout);
}

static void fyne_resume(ANativeActivity *a) { called("onResume"); }
static void fyne_pause(ANativeActivity *a) { called("onPause"); }
static void fyne_destroy(ANativeActivity *a) { called("onDestroy"); }
static void fyne_configure(ANativeActivity *a) { called("onConfigurationChanged"); }

void ANativeActivity_onCreate(ANativeActivity *a, void *saved, size_t size) {
	(*a->env)->GetObjectClass(a->env, a->clazz); // -Xcheck:jni objects if an exception was left pending
	called("onCreate");
	a->callbacks->onResume = fyne_resume;
	a->callbacks->onPause = fyne_pause;
	a->callbacks->onDestroy = fyne_destroy;
	a->callbacks->onConfigurationChanged = fyne_configure;
}

void Java_org_golang_app_GoNativeActivity_insetsChanged(JNIEnv *env, jclass class, int top, int bottom, int left, int right) {
	printf("call Fyne.insetsChanged(%d, %d, %d, %d)\n", top, bottom, left, right);
	fflush(stdout);
}

void Java_org_golang_app_GoNativeActivity_filePickerReturned(JNIEnv *env, jclass class, jstring address) {
	called("filePickerReturned");
}

static struct {
	int fd;
	ALooper_callbackFunc callback;
	void *data;
} watched = {.fd = -1};

ALooper *ALooper_forThread(void) { return (ALooper *)&watched; }

int ALooper_addFd(ALooper *looper, int fd, int ident, int events, ALooper_callbackFunc callback, void *data) {
	watched.fd = fd;
	watched.callback = callback;
	watched.data = data;
	return 1;
}

JNIEXPORT void Java_fake_Harness_runLooper(JNIEnv *env, jclass class) {
	while (poll(&(struct pollfd){.fd = watched.fd, .events = POLLIN}, 1, 0) > 0) {
		if (!watched.callback(watched.fd, ALOOPER_EVENT_INPUT, watched.data)) watched.fd = -1;
	}
}

JNIEXPORT jlong Java_fake_Harness_create(JNIEnv *env, jclass class, jobject activity, jint sdk, jboolean receiver) {
	ANativeActivity *a = calloc(1, sizeof *a);
	*a = (ANativeActivity){.callbacks = calloc(1, sizeof *a->callbacks), .env = env, .sdkVersion = sdk};
	a->clazz = (*env)->NewGlobalRef(env, activity);
	(receiver ? sixtyfour_onReceive : sixtyfour_onCreate)(a, NULL, 0);
	return (jlong)a;
}

JNIEXPORT void Java_fake_Harness_step(JNIEnv *env, jclass class, jlong handle, jint step) {
	ANativeActivity *a = (ANativeActivity *)handle;
	ANativeActivityCallbacks *c = a->callbacks;
	void (*steps[])(ANativeActivity *) = {c->onStart, c->onResume, c->onPause, c->onStop, c->onConfigurationChanged, c->onDestroy};
	enum { DESTROY = 5 };
	if (steps[step]) steps[step](a);
	if (step == DESTROY) (*env)->DeleteGlobalRef(env, a->clazz);
}

JNIEXPORT void Java_fake_Harness_post(JNIEnv *env, jclass class, jint kind, jint ticket, jintArray numbers, jbyteArray data) {
	jint *n = (*env)->GetIntArrayElements(env, numbers, NULL);
	jbyte *d = (*env)->GetByteArrayElements(env, data, NULL);
	sixtyfour_post(kind, ticket, n, (*env)->GetArrayLength(env, numbers), d, (*env)->GetArrayLength(env, data));
	(*env)->ReleaseIntArrayElements(env, numbers, n, JNI_ABORT);
	(*env)->ReleaseByteArrayElements(env, data, d, JNI_ABORT);
}

static struct document document;

static void print_outcome(char *cause) {
	if (cause) printf("result failed: %s\n", cause);
	else printf("result %d\n", document.fd);
	fflush(stdout);
	free(cause);
}

JNIEXPORT void Java_fake_Harness_open(JNIEnv *env, jclass class, jobject activity, jstring address, jstring mode) {
	const char *a = (*env)->GetStringUTFChars(env, address, NULL), *m = (*env)->GetStringUTFChars(env, mode, NULL);
	print_outcome(sixtyfour_open_document(env, activity, a, m, &document));
	(*env)->ReleaseStringUTFChars(env, address, a);
	(*env)->ReleaseStringUTFChars(env, mode, m);
}

JNIEXPORT void Java_fake_Harness_close(JNIEnv *env, jclass class) { print_outcome(sixtyfour_close_document(env, &document)); }
