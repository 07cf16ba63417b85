// The parts of AVFoundation that the app uses, written from Apple's documentation.

#import <Foundation/Foundation.h>

extern NSString *const AVAudioSessionCategoryAmbient;

@interface AVAudioSession : NSObject
+ (AVAudioSession *)sharedInstance;
- (BOOL)setCategory:(NSString *)category error:(NSError **)error;
@end

@interface AVAudioPlayer : NSObject
@property NSTimeInterval currentTime;
- (instancetype)initWithData:(NSData *)data error:(NSError **)error;
- (BOOL)play;
@end
