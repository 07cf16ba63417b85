//go:build amd64 || arm64

package engine

// prefetch starts to load what a new node will read into the cache. Without it, waiting for memory takes a fifth
// of the search.
//
//go:noescape
func prefetch(b *bucket, recent *uint64, corrections *correctionEntries)
