//go:build amd64 || arm64

package engine

// prefetch starts to load a bucket into the cache. Without it, waiting for memory takes a fifth of the search.
//
//go:noescape
func prefetch(b *bucket)
