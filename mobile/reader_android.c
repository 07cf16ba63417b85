// What TalkBack sees: one unseen view for each node, in a layer over Fyne's surface.
// A view lasts as long as its node, so TalkBack's focus stays on it.
//
// No view is clickable. TalkBack then answers a double tap with a real tap on the view's
// middle, and that reaches Fyne like any other.

#include <stddef.h>

#include "native_android.h"
#include "protocol.h"

// From android.view.View and AccessibilityNodeInfo.
enum { IMPORTANT_FOR_ACCESSIBILITY_YES = 1, ACTION_ACCESSIBILITY_FOCUS = 0x40 };

static jobject layer; // a FrameLayout, made when the first node comes

void android_forget_nodes(JNIEnv *env) {
	if (layer) (*env)->DeleteGlobalRef(env, layer);
	layer = NULL;
}

static void make_layer(JNIEnv *env, jobject activity) {
	jobject made = java_new(env, "android/widget/FrameLayout", "(" CONTEXT ")V", activity);
	java_call(env, android_decor_view(env, activity), "addView", "(" VIEW ")V", made);
	if (!java_failed(env)) layer = (*env)->NewGlobalRef(env, made);
}

static jobject find_view(JNIEnv *env, int id) {
	return layer ? java_call(env, layer, "findViewById", "(I)" VIEW, id).l : NULL;
}

static jobject make_view(JNIEnv *env, jobject activity, const int32_t *node) {
	if (!layer) make_layer(env, activity);
	const char *class_name = node[NODE_BUTTON] ? "android/widget/Button" : "android/view/View";
	jobject view = java_new(env, class_name, "(" CONTEXT ")V", activity);
	java_call(env, view, "setId", "(I)V", node[NODE_ID]);
	java_call(env, view, "setClickable", "(Z)V", JNI_FALSE);
	java_call(env, view, "setFocusable", "(Z)V", JNI_FALSE);
	java_call(env, view, "setImportantForAccessibility", "(I)V", IMPORTANT_FOR_ACCESSIBILITY_YES);
	java_call(env, layer, "addView", "(" VIEW ")V", view);
	return view;
}

void android_show_node(JNIEnv *env, jobject activity, const int32_t *node, jstring label) {
	jobject view = find_view(env, node[NODE_ID]);
	if (!view) view = make_view(env, activity, node);
	jobject size = java_new(env, "android/widget/FrameLayout$LayoutParams", "(II)V", node[NODE_WIDTH], node[NODE_HEIGHT]);
	java_call(env, size, "setMargins", "(IIII)V", node[NODE_LEFT], node[NODE_TOP], 0, 0);
	java_call(env, view, "setLayoutParams", "(Landroid/view/ViewGroup$LayoutParams;)V", size);
	java_call(env, view, "setContentDescription", "(" TEXT ")V", label);
	java_call(env, view, "setEnabled", "(Z)V", !node[NODE_DISABLED]);
	java_call(env, view, "setSelected", "(Z)V", node[NODE_SELECTED]);
}

void android_drop_node(JNIEnv *env, int id) {
	jobject view = find_view(env, id);
	if (view) java_call(env, layer, "removeView", "(" VIEW ")V", view);
}

void android_focus_node(JNIEnv *env, int id) {
	jobject view = find_view(env, id);
	java_call(env, view, "performAccessibilityAction", "(ILandroid/os/Bundle;)Z", ACTION_ACCESSIBILITY_FOCUS, NULL);
}

void android_announce(JNIEnv *env, jobject activity, jstring text) {
	java_call(env, layer ? layer : android_decor_view(env, activity), "announceForAccessibility", "(" TEXT ")V", text);
}
