// What the Objective-C files of the iPhone's side share. All of it is for the main thread.
// A feature that fails throws, and sixtyfour_post catches that.

#pragma once

#import <UIKit/UIKit.h>

#include "protocol.h"

// native_ios.m: Go's requests.

// ios_send and ios_answer are safe on any thread. The text may be nil.
void ios_send(enum event_kind kind, int32_t *numbers, int count, NSString *text);
void ios_answer(int ticket, BOOL worked, NSString *text);
void ios_require(BOOL holds, NSString *otherwise);
// ios_root returns Fyne's view controller.
UIViewController *ios_root(void);
void ios_present(UIViewController *controller);

// scene_ios.m: the app's life, and what Fyne's view controller lacks.

void ios_light_bars(BOOL light);
void ios_end_touches(void);

// files_ios.m: pickers, and other apps' files.

void ios_pick_to_open(int ticket);
void ios_pick_to_save(int ticket, NSString *path);
void ios_receive(NSSet<UIOpenURLContext *> *contexts);

// reader_ios.m: what VoiceOver sees.

void ios_show_node(const int32_t *node, NSString *label);
void ios_drop_node(int node_id);
void ios_order_nodes(const int32_t *ids, int count);
void ios_focus_node(int node_id);
void ios_announce(NSString *text);
