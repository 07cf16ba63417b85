// Package stream makes the reading of a slow source, such as a cloud drive, cancellable.
package stream

import (
	"context"
	"io"
)

// Until returns a reader of source whose Read fails as soon as ctx is done, even if the
// source has stalled. Call stop when no more is wanted. A Read of the source that is
// under way then goes on until the source's owner closes it.
func Until(ctx context.Context, source io.Reader) (r io.Reader, stop func()) {
	out, in := io.Pipe()
	go func() {
		_, err := io.Copy(in, source)
		in.CloseWithError(err)
	}()
	stopWatching := context.AfterFunc(ctx, func() { in.CloseWithError(ctx.Err()) })
	return out, func() {
		stopWatching()
		_ = out.Close() // it never fails
	}
}
