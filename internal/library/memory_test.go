package library

import (
	"runtime/debug"
	"testing"
)

func TestOverlappingImportsPutTheMemoryLimitBack(t *testing.T) {
	original := debug.SetMemoryLimit(-1)
	defer debug.SetMemoryLimit(original)
	for _, before := range []int64{2 * importMemory, importMemory / 2} {
		debug.SetMemoryLimit(before)
		releaseFirst := limitMemory()
		releaseSecond := limitMemory()
		releaseFirst()
		during := debug.SetMemoryLimit(-1)
		releaseSecond()
		if after := debug.SetMemoryLimit(-1); during != min(before, importMemory) || after != before {
			t.Errorf("the limit was %d, then %d, then %d", before, during, after)
		}
	}
}
