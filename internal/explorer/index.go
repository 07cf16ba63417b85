package explorer

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
)

const (
	folderName = "explorer"
	// layoutVersion is in each file's name, so raising it has every file made again.
	layoutVersion = 1
	// leastForProgress is the fewest missing blocks that take long enough to show progress.
	leastForProgress = 4
)

// index keeps the blocks in files. They are not synced: one that a power cut spoils is only made again.
type index struct {
	store   *store.Store
	library *library.Library
	dir     string

	// mu is held while the files are used. So no block is built twice, and none with games outlasts a purge.
	mu sync.Mutex
	// unsaved has the blocks that could not be written, as on a full disk, by the name of their file.
	unsaved map[string][]byte
}

func newIndex(s *store.Store, l *library.Library) *index {
	return &index{store: s, library: l, dir: filepath.Join(s.Dir(), folderName), unsaved: map[string][]byte{}}
}

// ownerPart begins the names of a profile's files. It is in hexadecimal, as an ID from a backup may be any text.
func ownerPart(owner profile.ID) string { return fmt.Sprintf("%x-", string(owner)) }

func stampPart(stamp library.Stamp) string { return fmt.Sprintf("%016x.v%d", stamp, layoutVersion) }

func fileName(owner profile.ID, stamp library.Stamp) string {
	return ownerPart(owner) + stampPart(stamp)
}

// checksum covers the name too, so that a file under a wrong name is caught.
func checksum(name string, data []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE([]byte(name)), crc32.IEEETable, data)
}

// eachBlock visits all of a profile's blocks, and builds those that it lacks. Each is valid only during the call.
func (x *index) eachBlock(ctx context.Context, owner profile.ID, report func(float64), visit func(*block)) error {
	x.mu.Lock()
	defer x.mu.Unlock()
	groups, err := x.library.Groups()
	if err != nil {
		return err
	}
	var missing []library.GroupName
	var buffer bytes.Buffer
	for _, group := range groups {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if data, ok := x.read(fileName(owner, group.Stamp), &buffer); ok {
			visit(&block{group.Name, data})
		} else {
			missing = append(missing, group.Name)
		}
	}
	if len(missing) > 0 {
		_ = x.removeStale() // a file that stays is never read
	}
	for i, name := range missing {
		if report != nil && len(missing) >= leastForProgress {
			report(1 - float64(len(missing)-i)/float64(len(groups)))
		}
		data, err := x.build(ctx, owner, name)
		if err != nil {
			return err
		}
		visit(&block{name, data})
	}
	return nil
}

// update builds the blocks that a profile lacks. A question may come between any two, and show its own progress.
func (x *index) update(ctx context.Context, owner profile.ID) error {
	groups, err := x.library.Groups()
	var buffer bytes.Buffer
	for i := 0; i < len(groups) && err == nil; i++ {
		x.mu.Lock()
		if _, ok := x.read(fileName(owner, groups[i].Stamp), &buffer); !ok {
			_, err = x.build(ctx, owner, groups[i].Name)
		}
		x.mu.Unlock()
	}
	if err == nil {
		_ = x.tidy() // a file that stays is never read
	}
	return err
}

// read reports false for a file that is missing or damaged.
func (x *index) read(name string, buffer *bytes.Buffer) (data []byte, ok bool) {
	if data, ok := x.unsaved[name]; ok {
		return data, true
	}
	file, err := os.Open(filepath.Join(x.dir, name))
	if err != nil {
		return nil, false
	}
	defer file.Close()
	buffer.Reset()
	if _, err := buffer.ReadFrom(file); err != nil || buffer.Len() < crc32.Size {
		return nil, false
	}
	data = buffer.Next(buffer.Len() - crc32.Size)
	return data, binary.BigEndian.Uint32(buffer.Bytes()) == checksum(name, data)
}

// build makes a block from the library, and keeps it.
func (x *index) build(ctx context.Context, owner profile.ID, group library.GroupName) ([]byte, error) {
	b := newBuilder(group)
	stamp, err := x.library.ReadGroup(ctx, owner, group, b.add)
	if err != nil {
		return nil, err
	}
	data, name := b.data(), fileName(owner, stamp)
	if stamp != library.NoStamp && x.write(name, data) != nil {
		x.unsaved[name] = data
	}
	return data, nil
}

func (x *index) write(name string, data []byte) error {
	if err := x.store.RoomForImport(); err != nil { // games need the last room more than an index does
		return err
	}
	if err := os.MkdirAll(x.dir, 0o700); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(x.dir, name), binary.BigEndian.AppendUint32(data, checksum(name, data)), 0o600)
}

// tidy removes the blocks that are out of date.
func (x *index) tidy() error {
	x.mu.Lock()
	defer x.mu.Unlock()
	return x.removeStale()
}

func (x *index) removeStale() error {
	groups, err := x.library.Groups()
	if err != nil {
		return err
	}
	isCurrent := map[string]bool{}
	for _, group := range groups {
		isCurrent[stampPart(group.Stamp)] = true
	}
	return x.remove(func(name string) bool {
		_, stamp, _ := strings.Cut(name, "-")
		return !isCurrent[stamp]
	})
}

func (x *index) purge(owner profile.ID) error {
	x.mu.Lock()
	defer x.mu.Unlock()
	return x.remove(func(name string) bool { return strings.HasPrefix(name, ownerPart(owner)) })
}

func (x *index) remove(isUnwanted func(name string) bool) error {
	for name := range x.unsaved {
		if isUnwanted(name) {
			delete(x.unsaved, name)
		}
	}
	files, err := os.ReadDir(x.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, file := range files {
		if isUnwanted(file.Name()) {
			err = errors.Join(err, os.Remove(filepath.Join(x.dir, file.Name())))
		}
	}
	return err
}
