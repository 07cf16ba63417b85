// Calling Java from C. native_android.h says how failures are handled.

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "native_android.h"

static const jvalue zero = {.j = 0};

int java_failed(JNIEnv *env) { return (*env)->ExceptionCheck(env); }

static jclass find_class(JNIEnv *env, const char *name) {
	return java_failed(env) ? NULL : (*env)->FindClass(env, name);
}

static void throw_new(JNIEnv *env, const char *class_name, const char *message) {
	jclass class = find_class(env, class_name);
	if (class) (*env)->ThrowNew(env, class, message);
}

void java_throw(JNIEnv *env, const char *message) { throw_new(env, "java/lang/IllegalStateException", message); }

static jclass class_of(JNIEnv *env, jobject object, const char *member) {
	if (!object) throw_new(env, "java/lang/NullPointerException", member);
	return java_failed(env) ? NULL : (*env)->GetObjectClass(env, object);
}

jvalue java_call(JNIEnv *env, jobject object, const char *name, const char *signature, ...) {
	jclass class = class_of(env, object, name);
	if (!class) return zero;
	jmethodID method = (*env)->GetMethodID(env, class, name, signature);
	(*env)->DeleteLocalRef(env, class);
	if (!method) return zero;

	const char *returned = signature;
	while (*returned++ != ')') {}
	jvalue result = zero;
	va_list args;
	va_start(args, signature);
	switch (*returned) {
	case 'V': (*env)->CallVoidMethodV(env, object, method, args); break;
	case 'I': result.i = (*env)->CallIntMethodV(env, object, method, args); break;
	case 'Z': result.z = (*env)->CallBooleanMethodV(env, object, method, args); break;
	default: result.l = (*env)->CallObjectMethodV(env, object, method, args);
	}
	va_end(args);
	return java_failed(env) ? zero : result;
}

jobject java_call_static(JNIEnv *env, const char *class_name, const char *name, const char *signature, ...) {
	jclass class = find_class(env, class_name);
	jmethodID method = class ? (*env)->GetStaticMethodID(env, class, name, signature) : NULL;
	if (!method) return NULL;
	va_list args;
	va_start(args, signature);
	jobject result = (*env)->CallStaticObjectMethodV(env, class, method, args);
	va_end(args);
	return java_failed(env) ? NULL : result;
}

jobject java_new(JNIEnv *env, const char *class_name, const char *signature, ...) {
	jclass class = find_class(env, class_name);
	jmethodID constructor = class ? (*env)->GetMethodID(env, class, "<init>", signature) : NULL;
	if (!constructor) return NULL;
	va_list args;
	va_start(args, signature);
	jobject object = (*env)->NewObjectV(env, class, constructor, args);
	va_end(args);
	(*env)->DeleteLocalRef(env, class);
	return java_failed(env) ? NULL : object;
}

// java_field reads an int or a float.
jvalue java_field(JNIEnv *env, jobject object, const char *name, const char *signature) {
	jclass class = class_of(env, object, name);
	jfieldID field = class ? (*env)->GetFieldID(env, class, name, signature) : NULL;
	if (!field) return zero;
	if (*signature == 'F') return (jvalue){.f = (*env)->GetFloatField(env, object, field)};
	return (jvalue){.i = (*env)->GetIntField(env, object, field)};
}

jstring java_static_string(JNIEnv *env, const char *class_name, const char *name) {
	jclass class = find_class(env, class_name);
	jfieldID field = class ? (*env)->GetStaticFieldID(env, class, name, STRING) : NULL;
	return field ? (*env)->GetStaticObjectField(env, class, field) : NULL;
}

jstring java_ascii(JNIEnv *env, const char *text) { return java_failed(env) ? NULL : (*env)->NewStringUTF(env, text); }

jstring java_string(JNIEnv *env, const char *text, int bytes) {
	jbyteArray array = java_failed(env) ? NULL : (*env)->NewByteArray(env, bytes);
	if (!array) return NULL;
	(*env)->SetByteArrayRegion(env, array, 0, bytes, (const jbyte *)text);
	return java_new(env, "java/lang/String", "([B" STRING ")V", array, java_ascii(env, "UTF-8"));
}

char *java_copy_string(JNIEnv *env, jstring text, int *bytes) {
	jbyteArray array = java_call(env, text, "getBytes", "(" STRING ")[B", java_ascii(env, "UTF-8")).l;
	if (!array) return NULL;
	int length = (*env)->GetArrayLength(env, array);
	char *copy = malloc(length + 1);
	if (!copy) return NULL;
	(*env)->GetByteArrayRegion(env, array, 0, length, (jbyte *)copy);
	copy[length] = 0;
	*bytes = length;
	return copy;
}

int java_begin(JNIEnv *env) { return (*env)->PushLocalFrame(env, 64) == 0; }

char *java_end(JNIEnv *env, int begun) {
	char *cause = NULL;
	if (java_failed(env)) {
		jthrowable thrown = (*env)->ExceptionOccurred(env);
		(*env)->ExceptionClear(env);
		int bytes;
		cause = java_copy_string(env, java_call(env, thrown, "toString", "()" STRING).l, &bytes);
		(*env)->ExceptionClear(env);
		if (!cause) cause = strdup("Java threw an exception");
	}
	if (begun) (*env)->PopLocalFrame(env, NULL);
	return cause;
}
