// The app's life on the iPhone, and what Fyne's application and view controller lack.

#import "native_ios.h"

// Info.plist names this class.
@interface SixtyFourApplication : UIApplication
@end

@implementation SixtyFourApplication

// Fyne learns of a rotation from statusBarOrientation, which newer systems may leave unknown.
- (UIInterfaceOrientation)statusBarOrientation {
	UIWindowScene *scene = self.delegate.window.windowScene;
	return scene ? scene.interfaceOrientation : [super statusBarOrientation];
}

- (void)sendEvent:(UIEvent *)event {
	[super sendEvent:event];
	if (event.type == UIEventTypeTouches && event.allTouches.anyObject.phase != UITouchPhaseMoved) {
		ios_send(EVENT_TOUCHED, NULL, 0, nil);
	}
}

@end

// An app built with the iOS 27 SDK must have a scene, and Fyne has only an app delegate.
// Info.plist names this class, which lends Fyne's window a scene and passes the life cycle on.
// Go hears of each step first, because Fyne waits for a frame before it says anything.
@interface SixtyFourScene : UIResponder <UIWindowSceneDelegate>
@property(strong, nonatomic) UIWindow *window;
@end

static void report(enum presence presence) { ios_send(EVENT_PRESENCE, (int32_t[]){(int32_t)presence}, 1, nil); }

@implementation SixtyFourScene

- (void)scene:(UIScene *)scene willConnectToSession:(UISceneSession *)session options:(UISceneConnectionOptions *)options {
	self.window = UIApplication.sharedApplication.delegate.window;
	self.window.windowScene = (UIWindowScene *)scene;
	[self.window makeKeyAndVisible];
	ios_send(EVENT_WINDOW_RESET, NULL, 0, nil); // Go may have asked for things before there was one
	ios_receive(options.URLContexts);
}

- (void)scene:(UIScene *)scene openURLContexts:(NSSet<UIOpenURLContext *> *)contexts {
	ios_receive(contexts);
}

- (void)sceneDidBecomeActive:(UIScene *)scene {
	report(IN_FRONT);
	// Fyne read the safe area before its window had a scene. This has it look again.
	[self.window.rootViewController traitCollectionDidChange:nil];
	[UIApplication.sharedApplication.delegate applicationDidBecomeActive:UIApplication.sharedApplication];
}

- (void)sceneWillResignActive:(UIScene *)scene {
	report(INACTIVE);
	[UIApplication.sharedApplication.delegate applicationWillResignActive:UIApplication.sharedApplication];
}

- (void)sceneDidEnterBackground:(UIScene *)scene {
	report(HIDDEN);
	[UIApplication.sharedApplication.delegate applicationDidEnterBackground:UIApplication.sharedApplication];
}

@end

static UIStatusBarStyle bar_style = UIStatusBarStyleDefault;
static NSSet<UITouch *> *cancelled_touches;

void ios_light_bars(BOOL light) {
	bar_style = light ? UIStatusBarStyleDarkContent : UIStatusBarStyleLightContent;
	[ios_root() setNeedsStatusBarAppearanceUpdate];
}

void ios_end_touches(void) {
	if (cancelled_touches) [ios_root() touchesEnded:cancelled_touches withEvent:nil];
	cancelled_touches = nil;
}

// This is Fyne's view controller. If Fyne renames it, the app does not link.
@interface GoAppAppController : UIViewController
@end

@implementation GoAppAppController (SixtyFour)

- (UIStatusBarStyle)preferredStatusBarStyle {
	return bar_style;
}

// Fyne misspells this method, so it would keep a cancelled touch for ever.
- (void)touchesCancelled:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
	cancelled_touches = touches;
	ios_send(EVENT_TOUCHES_CANCELLED, NULL, 0, nil);
}

@end
