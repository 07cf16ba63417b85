package selfcheck

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"sync"
	"time"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/engine/eval"
	"sixtyfour/internal/store"
	"sixtyfour/rules"
)

// The names of this package's own checks.
const (
	StoreName      Name = "store"
	VectorCodeName Name = "vector code"
	EngineName     Name = "engine"
	NetworkName    Name = "network"
)

// Store checks that the player's store is open. Beside it, on the same disk, it makes a
// small one, which is written, backed up, changed, restored and opened again.
func Store(own *store.Store) Check {
	return Check{StoreName, func(ctx context.Context) (string, error) {
		if err := own.Open(); err != nil {
			return "", err
		}
		checkFolder.Lock()
		defer checkFolder.Unlock()
		dir := filepath.Join(own.Dir(), "check")
		if err := os.RemoveAll(dir); err != nil { // a kill may have left one
			return "", err
		}
		defer os.RemoveAll(dir)
		began := time.Now()
		if err := writeAndRestore(ctx, dir); err != nil {
			return "", err
		}
		return fmt.Sprintf("%d ms", time.Since(began).Milliseconds()), readBack(dir)
	}}
}

// checkFolder is held while the small store exists. A check that ran out of time may still be using it.
var checkFolder sync.Mutex

const (
	sampleKey   = "sample"
	sampleValue = "1. e4 e5"
)

func writeAndRestore(ctx context.Context, dir string) (err error) {
	s := store.New(dir)
	defer func() { err = errors.Join(err, s.Close()) }()
	put := func(value string) error {
		return s.Update(func(tx *store.Tx) error { return tx.Put(sampleKey, []byte(value)) })
	}
	if err := put(sampleValue); err != nil {
		return err
	}
	var backup bytes.Buffer
	if _, err := s.Backup(ctx, &backup); err != nil {
		return err
	}
	if err := put("changed"); err != nil {
		return err
	}
	return s.Restore(ctx, &backup)
}

func readBack(dir string) error {
	s := store.New(dir)
	err := s.View(func(tx *store.Tx) error {
		value, err := tx.Get(sampleKey)
		if err == nil && string(value) != sampleValue {
			err = fmt.Errorf("read %q, not %q", value, sampleValue)
		}
		return err
	})
	return errors.Join(err, s.Close())
}

// VectorCode checks that this processor's vector code evaluates positions as plain Go does.
func VectorCode() Check {
	return Check{VectorCodeName, func(context.Context) (string, error) { return eval.CheckKernels() }}
}

// Engine checks that the engine finds a mate in three, and measures its speed.
func Engine() Check { return engineCheck(func() engine.Searcher { return engine.New(1) }) }

func engineCheck(newEngine func() engine.Searcher) Check {
	return Check{EngineName, func(ctx context.Context) (string, error) {
		position, err := rules.ParseFEN("r5rk/5p1p/5R2/4B3/8/8/7P/7K w - - 0 1")
		if err != nil {
			return "", err
		}
		e := newEngine()
		limits := engine.Limits{Nodes: 200_000}
		found := e.Search(ctx, engine.Request{Game: rules.NewGame(position), Limits: limits})
		if moves, _ := found.Lines[0].Score.MateIn(); moves != 3 {
			return "", fmt.Errorf("it plays %s, and finds no mate in three", position.SAN(found.Best()))
		}
		timed := e.Search(ctx, engine.Request{Game: rules.NewGame(rules.Start()), Limits: limits})
		return fmt.Sprintf("%.0f kN/s", float64(timed.Nodes)/timed.Elapsed.Seconds()/1000), nil
	}}
}

// Network checks that a nearby game could listen on each of the device's addresses. It sends
// nothing, and the addresses stay out of the report.
func Network(addresses func() []netip.Addr) Check {
	return Check{NetworkName, func(context.Context) (string, error) {
		found := addresses()
		if len(found) == 0 {
			return "", ErrNoNetwork
		}
		for _, address := range found {
			listener, err := net.Listen("tcp", netip.AddrPortFrom(address, 0).String())
			if failure, ok := errors.AsType[*net.OpError](err); ok {
				return "", failure.Err // without the address
			}
			if err != nil {
				return "", err
			}
			_ = listener.Close()
		}
		return "", nil
	}}
}

// ErrNoNetwork is a device that has no address for a nearby game.
var ErrNoNetwork = errors.New("no Wi-Fi or hotspot was found")
