//go:build !amd64 && !arm64

package engine

func prefetch(*bucket, *uint64, *correctionEntries) {}
