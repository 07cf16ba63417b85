// The parts of Uniform Type Identifiers that the app uses, written from Apple's documentation.

#import <Foundation/Foundation.h>

@interface UTType : NSObject
@end

extern UTType *const UTTypeData;
