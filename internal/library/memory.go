package library

import (
	"runtime/debug"
	"sync"
)

// importMemory is the Go runtime's memory limit during an import. Without one,
// the garbage from Badger's compactions grows to several times this.
const importMemory = 128 << 20

// memoryLimit is shared by imports that overlap, because the limit is the whole process's.
var memoryLimit struct {
	sync.Mutex
	imports int
	before  int64 // the limit before the first of them began
}

// limitMemory lowers the limit until every caller has called release. It never raises it.
func limitMemory() (release func()) {
	memoryLimit.Lock()
	defer memoryLimit.Unlock()
	if memoryLimit.imports == 0 {
		memoryLimit.before = debug.SetMemoryLimit(-1) // a negative value only reads it
		debug.SetMemoryLimit(min(memoryLimit.before, importMemory))
	}
	memoryLimit.imports++
	return func() {
		memoryLimit.Lock()
		defer memoryLimit.Unlock()
		memoryLimit.imports--
		if memoryLimit.imports == 0 {
			debug.SetMemoryLimit(memoryLimit.before)
		}
	}
}
