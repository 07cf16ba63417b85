// The iPhone's file pickers, and the files that other apps open with this one. Go only
// ever sees paths in the app's temporary folder.

#import <UniformTypeIdentifiers/UniformTypeIdentifiers.h>

#import "native_ios.h"

@interface SixtyFourPicker : NSObject <UIDocumentPickerDelegate>
@property(nonatomic) int ticket;
@end

@implementation SixtyFourPicker

- (void)documentPicker:(UIDocumentPickerViewController *)picker didPickDocumentsAtURLs:(NSArray<NSURL *> *)urls {
	ios_answer(self.ticket, YES, urls.firstObject.path);
}

- (void)documentPickerWasCancelled:(UIDocumentPickerViewController *)picker {
	ios_answer(self.ticket, YES, nil);
}

@end

static SixtyFourPicker *last_delegate; // a picker does not keep its own

static void show(UIDocumentPickerViewController *picker, int ticket) {
	SixtyFourPicker *delegate = [[SixtyFourPicker alloc] init];
	delegate.ticket = ticket;
	picker.delegate = delegate;
	ios_present(picker);
	last_delegate = delegate;
}

void ios_pick_to_open(int ticket) {
	show([[UIDocumentPickerViewController alloc] initForOpeningContentTypes:@[ UTTypeData ] asCopy:YES], ticket);
}

void ios_pick_to_save(int ticket, NSString *path) {
	NSURL *draft = [NSURL fileURLWithPath:path];
	show([[UIDocumentPickerViewController alloc] initForExportingURLs:@[ draft ] asCopy:YES], ticket);
}

// copy_in may wait for iCloud. It returns nil if the file cannot be read.
static NSString *copy_in(NSURL *url) {
	NSString *path = [NSTemporaryDirectory() stringByAppendingPathComponent:NSUUID.UUID.UUIDString];
	__block BOOL copied = NO;
	BOOL scoped = [url startAccessingSecurityScopedResource];
	NSFileCoordinator *coordinator = [[NSFileCoordinator alloc] initWithFilePresenter:nil];
	[coordinator coordinateReadingItemAtURL:url options:0 error:nil byAccessor:^(NSURL *readable) {
		copied = [NSFileManager.defaultManager copyItemAtURL:readable toURL:[NSURL fileURLWithPath:path] error:nil];
	}];
	if (scoped) [url stopAccessingSecurityScopedResource];
	return copied ? path : nil;
}

void ios_receive(NSSet<UIOpenURLContext *> *contexts) {
	for (UIOpenURLContext *context in contexts) {
		NSURL *url = context.URL;
		// Files opens the player's own file in place. Mail puts a copy into the app's inbox.
		BOOL in_place = context.options.openInPlace;
		dispatch_async(dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_DEFAULT, 0), ^{
			NSString *path = copy_in(url);
			if (!in_place) [NSFileManager.defaultManager removeItemAtURL:url error:nil];
			ios_send(EVENT_RECEIVED_FILE, NULL, 0, path);
		});
	}
}
