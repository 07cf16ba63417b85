// The parts of Foundation, libdispatch and Core Graphics that the app uses, written from
// Apple's documentation. They let clang check syntax, types and ARC without Apple's SDK.

#pragma once

#include <stddef.h>
#include <stdint.h>

#define nil ((void *)0)
#define YES __objc_yes
#define NO __objc_no
#define NS_VALID_UNTIL_END_OF_SCOPE __attribute__((objc_precise_lifetime))

typedef _Bool BOOL;
typedef long NSInteger;
typedef unsigned long NSUInteger;
typedef double CGFloat, NSTimeInterval;
typedef struct { CGFloat x, y, width, height; } CGRect;
CGRect CGRectMake(CGFloat x, CGFloat y, CGFloat width, CGFloat height);
CGFloat CGRectGetMidX(CGRect), CGRectGetMidY(CGRect);

@protocol NSObject
- (BOOL)isKindOfClass:(Class)class;
- (instancetype)retain;
@end

@protocol NSCopying
@end

__attribute__((objc_root_class))
@interface NSObject <NSObject>
+ (instancetype)alloc;
+ (Class)class;
- (instancetype)init;
@end

typedef NSObject *dispatch_queue_t;
typedef void (^dispatch_block_t)(void);
typedef long dispatch_once_t;
#define DISPATCH_QUEUE_SERIAL NULL
#define DISPATCH_QUEUE_PRIORITY_DEFAULT 0
dispatch_queue_t dispatch_get_main_queue(void);
dispatch_queue_t dispatch_get_global_queue(intptr_t priority, uintptr_t flags);
dispatch_queue_t dispatch_queue_create(const char *label, NSObject *attributes);
void dispatch_async(dispatch_queue_t, dispatch_block_t);
void dispatch_once(dispatch_once_t *, dispatch_block_t);

typedef struct {
	unsigned long state;
	id __unsafe_unretained *itemsPtr;
	unsigned long *mutationsPtr, extra[5];
} NSFastEnumerationState;

@protocol NSFastEnumeration
- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id __unsafe_unretained[])buffer
                                    count:(NSUInteger)length;
@end

@interface NSData : NSObject
@property(readonly) const void *bytes;
@property(readonly) NSUInteger length;
- (instancetype)initWithBytes:(const void *)bytes length:(NSUInteger)length;
@end

enum { NSUTF8StringEncoding = 4 };

@interface NSString : NSObject <NSCopying>
+ (instancetype)stringWithFormat:(NSString *)format, ... __attribute__((format(__NSString__, 1, 2)));
- (instancetype)initWithData:(NSData *)data encoding:(NSUInteger)encoding;
- (NSData *)dataUsingEncoding:(NSUInteger)encoding;
- (NSString *)stringByAppendingPathComponent:(NSString *)name;
@end

@interface NSNumber : NSObject <NSCopying>
+ (NSNumber *)numberWithInt:(int)value;
+ (NSNumber *)numberWithBool:(BOOL)value;
@end

@interface NSArray<__covariant Element> : NSObject <NSFastEnumeration>
@property(readonly) Element firstObject;
+ (instancetype)arrayWithObjects:(const Element[])objects count:(NSUInteger)count;
- (NSString *)componentsJoinedByString:(NSString *)separator;
@end

@interface NSMutableArray<Element> : NSArray<Element>
- (void)addObject:(Element)object;
@end

@interface NSSet<__covariant Element> : NSObject <NSFastEnumeration>
- (Element)anyObject;
@end

@interface NSDictionary<__covariant Key, __covariant Value> : NSObject
+ (instancetype)dictionaryWithObjects:(const Value[])objects forKeys:(const Key<NSCopying>[])keys count:(NSUInteger)count;
- (Value)objectForKeyedSubscript:(Key)key;
@end

@interface NSMutableDictionary<Key, Value> : NSDictionary<Key, Value>
- (void)setObject:(Value)object forKeyedSubscript:(Key<NSCopying>)key;
- (void)removeObjectForKey:(Key)key;
@end

@interface NSAttributedString : NSObject
- (instancetype)initWithString:(NSString *)text attributes:(NSDictionary<NSString *, id> *)attributes;
@end

@interface NSError : NSObject
@property(readonly, copy) NSString *localizedDescription;
@end

@interface NSException : NSObject
@property(readonly, copy) NSString *name, *reason;
@property(readonly, copy) NSArray<NSString *> *callStackSymbols;
+ (NSException *)exceptionWithName:(NSString *)name reason:(NSString *)reason userInfo:(NSDictionary *)info;
@end

void NSSetUncaughtExceptionHandler(void (*handler)(NSException *));
NSString *NSTemporaryDirectory(void);

@interface NSTimeZone : NSObject
@property(class, readonly, copy) NSTimeZone *localTimeZone;
@property(readonly, copy) NSString *name;
@property(readonly) NSInteger secondsFromGMT;
@end

@interface NSUUID : NSObject
+ (instancetype)UUID;
@property(readonly, copy) NSString *UUIDString;
@end

@interface NSURL : NSObject
@property(readonly, copy) NSString *path;
+ (NSURL *)fileURLWithPath:(NSString *)path;
- (BOOL)startAccessingSecurityScopedResource;
- (void)stopAccessingSecurityScopedResource;
@end

@interface NSFileManager : NSObject
@property(class, readonly, strong) NSFileManager *defaultManager;
- (BOOL)copyItemAtURL:(NSURL *)from toURL:(NSURL *)to error:(NSError **)error;
- (BOOL)removeItemAtURL:(NSURL *)url error:(NSError **)error;
@end

@interface NSFileCoordinator : NSObject
- (instancetype)initWithFilePresenter:(id)presenter;
- (void)coordinateReadingItemAtURL:(NSURL *)url
                           options:(NSUInteger)options
                             error:(NSError **)error
                        byAccessor:(void (^)(NSURL *))reader;
@end
