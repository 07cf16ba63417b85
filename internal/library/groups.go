package library

import (
	"context"
	"encoding/binary"
	"errors"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/recordings"
)

// The games are divided into groups by their IDs. Each group has a stamp, which changes in the same transaction
// as any of its games' [Line]s. So a copy that is kept outside the store is right as long as the stamp is the same.

// GroupName is what the IDs of a group's games begin with.
type GroupName string

// Stamp is a random number that stands for one state of one group.
type Stamp uint64

// NoStamp is the stamp of a group whose state is not known, so that no copy of it can be trusted.
const NoStamp Stamp = 0

// Group is up to a few thousand games, of any profiles.
type Group struct {
	Name  GroupName
	Stamp Stamp
}

// groupDigits is how many of the last digits of an imported game's ID differ within a group.
const groupDigits = 3

// groupOf gives each thousand of a large import a group, except the first. All other games are grouped by
// the first letter of their ID, so that small imports make no small groups.
func groupOf(id recordings.ID) GroupName {
	letters := strings.IndexByte(string(id), '0') // random letters have no zero, and an import's number begins with one
	nameLength := letters + importDigits - groupDigits
	isImported := (letters == importIDLength || letters == oldImportIDLength) && len(id) >= nameLength
	if isImported && strings.Trim(string(id[letters:nameLength]), "0") != "" {
		return GroupName(id[:nameLength])
	}
	return GroupName(id[:min(len(id), 1)])
}

func groupOfKey(key string) GroupName {
	return groupOf(recordings.ID(strings.TrimPrefix(key, gamePrefix)))
}

// scanGroup yields a group's games. It jumps over the groups whose names begin with this one's.
func scanGroup(tx *store.Tx, name GroupName) iter.Seq[store.Entry] {
	return func(yield func(store.Entry) bool) {
		for after, jumps := "", true; jumps; {
			jumps = false
			for entry := range tx.Scan(gamePrefix+string(name), after) {
				key := entry.Key()
				if other := groupOfKey(key); other != name {
					after, jumps = max(gamePrefix+string(other)+"\xff", key), true
					break
				}
				if !yield(entry) {
					return
				}
			}
		}
	}
}

// restamp gives a game's group a new stamp.
func restamp(tx *store.Tx, id recordings.ID) error {
	return tx.Put(stampPrefix+string(groupOf(id)), binary.BigEndian.AppendUint64(nil, rand.Uint64()))
}

func restampKey(tx *store.Tx, key string) error {
	return restamp(tx, recordings.ID(strings.TrimPrefix(key, gamePrefix)))
}

// dropEmptyGroups deletes the stamps that no game needs.
func dropEmptyGroups(tx *store.Tx) (err error) {
	var empty []string
	for entry := range tx.Scan(stampPrefix, "") {
		if !tx.HasPrefix(gamePrefix + strings.TrimPrefix(entry.Key(), stampPrefix)) {
			empty = append(empty, entry.Key())
		}
	}
	for _, key := range empty {
		err = errors.Join(err, tx.Delete(key))
	}
	return err
}

// hasStamps is false only while the disk is too full to make them.
func hasStamps(tx *store.Tx) bool { return tx.CheckIndex(stampsIndexName) == nil }

func decodeStamp(value []byte, err error) Stamp {
	if err != nil || len(value) != binary.Size(NoStamp) {
		return NoStamp
	}
	return Stamp(binary.BigEndian.Uint64(value))
}

// Groups returns every group that has a game, and perhaps some that are empty. It reads one small record for each.
func (l *Library) Groups() (groups []Group, err error) {
	err = l.store.View(func(tx *store.Tx) error {
		if !hasStamps(tx) {
			groups = unstampedGroups(tx)
			return nil
		}
		for entry := range tx.Scan(stampPrefix, "") {
			name := GroupName(strings.TrimPrefix(entry.Key(), stampPrefix))
			groups = append(groups, Group{name, decodeStamp(entry.Value())})
		}
		return nil
	})
	return groups, err
}

// unstampedGroups reads the key of every game. It is for a disk that is too full to store the stamps.
func unstampedGroups(tx *store.Tx) (groups []Group) {
	for entry := range tx.Scan(gamePrefix, "") {
		group := Group{Name: groupOfKey(entry.Key())}
		if !slices.Contains(groups, group) {
			groups = append(groups, group)
		}
	}
	return groups
}

// ReadGroup visits a profile's games in one group, those in removed collections too, and returns the stamp that
// the group had then. It skips the games that cannot be read.
func (l *Library) ReadGroup(
	ctx context.Context, owner profile.ID, name GroupName, visit func(*Line),
) (stamp Stamp, err error) {
	err = l.store.View(func(tx *store.Tx) error {
		if hasStamps(tx) {
			stamp = decodeStamp(tx.Get(stampPrefix + string(name)))
		}
		for entry := range scanGroup(tx, name) {
			if ctx.Err() != nil {
				break
			}
			game, _ := decodeGame(entry.Value()) // a damaged one has no owner
			if line, ok := game.lineFor(owner); ok {
				visit(&line)
			}
		}
		return ctx.Err()
	})
	return stamp, err
}

// RemovedCollections returns those of a profile's collections whose games are hidden.
func (l *Library) RemovedCollections(owner profile.ID) (ids []CollectionID, err error) {
	err = l.store.View(func(tx *store.Tx) error {
		for _, c := range recordedCollections(tx, owner) {
			if c.State != inUse {
				ids = append(ids, c.ID)
			}
		}
		return nil
	})
	return ids, err
}
