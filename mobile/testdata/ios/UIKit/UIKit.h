// The parts of UIKit that the app uses, written from Apple's documentation.

#import <Foundation/Foundation.h>

@class UIApplication, UITraitCollection, UIViewController, UIWindow, UISceneSession, UTType;

typedef enum : NSInteger { UIInterfaceOrientationUnknown } UIInterfaceOrientation;
typedef enum : NSInteger { UIStatusBarStyleDefault, UIStatusBarStyleLightContent, UIStatusBarStyleDarkContent = 3 } UIStatusBarStyle;
typedef enum : NSInteger { UIImpactFeedbackStyleLight, UIImpactFeedbackStyleMedium } UIImpactFeedbackStyle;
typedef enum : NSInteger { UITextSmartQuotesTypeDefault, UITextSmartQuotesTypeNo } UITextSmartQuotesType;
typedef enum : NSInteger { UITextSmartDashesTypeDefault, UITextSmartDashesTypeNo } UITextSmartDashesType;
typedef enum : NSInteger { UITouchPhaseBegan, UITouchPhaseMoved } UITouchPhase;
typedef enum : NSInteger { UIEventTypeTouches } UIEventType;

typedef uint64_t UIAccessibilityTraits;
typedef uint32_t UIAccessibilityNotifications;
extern const UIAccessibilityTraits UIAccessibilityTraitButton, UIAccessibilityTraitStaticText,
	UIAccessibilityTraitNotEnabled, UIAccessibilityTraitSelected;
extern const UIAccessibilityNotifications UIAccessibilityLayoutChangedNotification,
	UIAccessibilityScreenChangedNotification, UIAccessibilityAnnouncementNotification;
extern NSString *const UIAccessibilitySpeechAttributeQueueAnnouncement;
BOOL UIAccessibilityIsVoiceOverRunning(void);
void UIAccessibilityPostNotification(UIAccessibilityNotifications, id argument);

@interface NSObject (UIAccessibility)
@property(nonatomic, strong) NSArray *accessibilityElements;
- (BOOL)accessibilityPerformEscape;
@end

@interface UITouch : NSObject
@property(nonatomic, readonly) UITouchPhase phase;
@end

@interface UIEvent : NSObject
@property(nonatomic, readonly) UIEventType type;
@property(nonatomic, readonly) NSSet<UITouch *> *allTouches;
@end

@interface UIResponder : NSObject
- (void)touchesEnded:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event;
- (void)touchesCancelled:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event;
@end

@interface UIAccessibilityElement : UIResponder
@property(nonatomic, strong) NSString *accessibilityLabel;
@property(nonatomic) UIAccessibilityTraits accessibilityTraits;
@property(nonatomic) CGRect accessibilityFrameInContainerSpace;
- (instancetype)initWithAccessibilityContainer:(id)container;
@end

@interface UIView : UIResponder
@property(nonatomic) CGRect bounds;
@property(nonatomic, readonly, copy) NSArray<__kindof UIView *> *subviews;
@end

@interface UITextField : UIView
@property(nonatomic, getter=isSecureTextEntry) BOOL secureTextEntry;
@property(nonatomic) UITextSmartQuotesType smartQuotesType;
@property(nonatomic) UITextSmartDashesType smartDashesType;
@end

@interface UIPopoverPresentationController : NSObject
@property(nonatomic, strong) UIView *sourceView;
@property(nonatomic) CGRect sourceRect;
@end

@interface UIViewController : UIResponder
@property(nonatomic, strong) UIView *view;
@property(nonatomic, readonly) UIViewController *presentedViewController;
@property(nonatomic, readonly) UIPopoverPresentationController *popoverPresentationController;
@property(nonatomic, readonly) UIStatusBarStyle preferredStatusBarStyle;
- (void)presentViewController:(UIViewController *)controller animated:(BOOL)animated completion:(void (^)(void))done;
- (void)setNeedsStatusBarAppearanceUpdate;
- (void)traitCollectionDidChange:(UITraitCollection *)previous;
@end

@interface UIActivityViewController : UIViewController
- (instancetype)initWithActivityItems:(NSArray *)items applicationActivities:(NSArray *)activities;
@end

@class UIDocumentPickerViewController;

@protocol UIDocumentPickerDelegate <NSObject>
// These are optional in UIKit. Here they are required, so that a misspelt one is an error.
- (void)documentPicker:(UIDocumentPickerViewController *)picker didPickDocumentsAtURLs:(NSArray<NSURL *> *)urls;
- (void)documentPickerWasCancelled:(UIDocumentPickerViewController *)picker;
@end

@interface UIDocumentPickerViewController : UIViewController
@property(nonatomic, weak) id<UIDocumentPickerDelegate> delegate;
- (instancetype)initForOpeningContentTypes:(NSArray<UTType *> *)types asCopy:(BOOL)copy;
- (instancetype)initForExportingURLs:(NSArray<NSURL *> *)urls asCopy:(BOOL)copy;
@end

@interface UISceneOpenURLOptions : NSObject
@property(nonatomic, readonly) BOOL openInPlace;
@end

@interface UIOpenURLContext : NSObject
@property(nonatomic, readonly, copy) NSURL *URL;
@property(nonatomic, readonly, strong) UISceneOpenURLOptions *options;
@end

@interface UISceneConnectionOptions : NSObject
@property(nonatomic, readonly, copy) NSSet<UIOpenURLContext *> *URLContexts;
@end

@interface UIScene : UIResponder
@end

@interface UIWindowScene : UIScene
@property(nonatomic, readonly) UIInterfaceOrientation interfaceOrientation;
@end

@protocol UIWindowSceneDelegate <NSObject>
// These too are optional in UIKit.
- (void)scene:(UIScene *)scene willConnectToSession:(UISceneSession *)session options:(UISceneConnectionOptions *)options;
- (void)scene:(UIScene *)scene openURLContexts:(NSSet<UIOpenURLContext *> *)contexts;
- (void)sceneDidBecomeActive:(UIScene *)scene;
- (void)sceneWillResignActive:(UIScene *)scene;
- (void)sceneDidEnterBackground:(UIScene *)scene;
@end

@interface UIWindow : UIView
@property(nonatomic, weak) UIWindowScene *windowScene;
@property(nonatomic, strong) UIViewController *rootViewController;
- (void)makeKeyAndVisible;
@end

@protocol UIApplicationDelegate <NSObject>
@property(nonatomic, strong) UIWindow *window;
- (void)applicationDidBecomeActive:(UIApplication *)application;
- (void)applicationWillResignActive:(UIApplication *)application;
- (void)applicationDidEnterBackground:(UIApplication *)application;
@end

@interface UIApplication : UIResponder
@property(class, nonatomic, readonly) UIApplication *sharedApplication;
@property(nonatomic, assign) id<UIApplicationDelegate> delegate;
@property(nonatomic, getter=isIdleTimerDisabled) BOOL idleTimerDisabled;
@property(nonatomic, readonly) UIInterfaceOrientation statusBarOrientation;
- (void)sendEvent:(UIEvent *)event;
@end

@interface UIDevice : NSObject
@property(class, nonatomic, readonly) UIDevice *currentDevice;
@property(nonatomic, readonly, strong) NSString *model, *systemName, *systemVersion;
@end

@interface UIScreen : NSObject
@property(class, nonatomic, readonly) UIScreen *mainScreen;
@property(nonatomic, readonly) CGFloat nativeScale;
@end

@interface UIFontMetrics : NSObject
@property(class, readonly, strong) UIFontMetrics *defaultMetrics;
- (CGFloat)scaledValueForValue:(CGFloat)value;
@end

@interface UIImpactFeedbackGenerator : NSObject
- (instancetype)initWithStyle:(UIImpactFeedbackStyle)style;
- (void)impactOccurred;
@end
