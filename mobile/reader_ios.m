// What VoiceOver sees: one element for each node, inside Fyne's view. An element lasts as
// long as its node, so VoiceOver's focus stays on it. VoiceOver answers a double tap with
// a real tap on the element's middle, and that reaches Fyne like any other.

#import "native_ios.h"

@interface SixtyFourElement : UIAccessibilityElement
@end

@implementation SixtyFourElement

- (BOOL)accessibilityPerformEscape {
	ios_send(EVENT_ESCAPE, NULL, 0, nil);
	return YES;
}

@end

static NSMutableDictionary<NSNumber *, SixtyFourElement *> *elements; // by ID

void ios_show_node(const int32_t *node, NSString *label) {
	UIView *view = ios_root().view;
	if (!elements) elements = [[NSMutableDictionary alloc] init];
	SixtyFourElement *element = elements[@(node[NODE_ID])];
	if (!element) {
		element = [[SixtyFourElement alloc] initWithAccessibilityContainer:view];
		elements[@(node[NODE_ID])] = element;
	}
	UIAccessibilityTraits traits = node[NODE_BUTTON] ? UIAccessibilityTraitButton : UIAccessibilityTraitStaticText;
	if (node[NODE_DISABLED]) traits |= UIAccessibilityTraitNotEnabled;
	if (node[NODE_SELECTED]) traits |= UIAccessibilityTraitSelected;
	element.accessibilityTraits = traits;
	element.accessibilityLabel = label;
	CGFloat scale = UIScreen.mainScreen.nativeScale; // Fyne counts in these pixels
	element.accessibilityFrameInContainerSpace =
		CGRectMake(node[NODE_LEFT] / scale, node[NODE_TOP] / scale, node[NODE_WIDTH] / scale, node[NODE_HEIGHT] / scale);
}

void ios_drop_node(int node_id) { [elements removeObjectForKey:@(node_id)]; }

void ios_order_nodes(const int32_t *ids, int count) {
	NSMutableArray<SixtyFourElement *> *ordered = [[NSMutableArray alloc] init];
	for (int i = 0; i < count; i++) {
		SixtyFourElement *element = elements[@(ids[i])];
		if (element) [ordered addObject:element];
	}
	ios_root().view.accessibilityElements = ordered;
	UIAccessibilityPostNotification(UIAccessibilityLayoutChangedNotification, nil); // nil leaves the focus alone
}

void ios_focus_node(int node_id) {
	UIAccessibilityPostNotification(UIAccessibilityScreenChangedNotification, elements[@(node_id)]);
}

void ios_announce(NSString *text) {
	NSDictionary *queued = @{UIAccessibilitySpeechAttributeQueueAnnouncement : @YES};
	NSAttributedString *speech = [[NSAttributedString alloc] initWithString:text attributes:queued];
	UIAccessibilityPostNotification(UIAccessibilityAnnouncementNotification, speech);
}
