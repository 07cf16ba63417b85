//go:build unix && !android && !ios

package mobile

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"time"
)

// player is the system's own program for playing a file, or nothing.
var player = sync.OnceValue(func() string {
	for _, name := range []string{"afplay", "pw-play", "paplay", "aplay"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
})

// soundFolder holds a file for each cue, or is empty if they cannot be written.
var soundFolder = sync.OnceValue(func() string {
	cache, err := os.UserCacheDir()
	folder := filepath.Join(cache, "sixtyfour", "sounds")
	if err != nil || os.MkdirAll(folder, 0o700) != nil {
		return ""
	}
	for c := range Cue(cues) {
		if os.WriteFile(c.pathIn(folder), c.wave(), 0o600) != nil {
			return ""
		}
	}
	return folder
})

func (c Cue) pathIn(folder string) string { return filepath.Join(folder, fmt.Sprint(int(c), ".wav")) }

func playWave(c Cue) error {
	if player() == "" || soundFolder() == "" {
		return errors.New("no afplay, pw-play, paplay or aplay, or no cache folder")
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	return exec.CommandContext(ctx, player(), c.pathIn(soundFolder())).Run()
}
