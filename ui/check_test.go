package ui

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sixtyfour/internal/testenv"
	"sixtyfour/mobile"
)

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func TestCheckThisPhone(t *testing.T) {
	u := atHome(t)
	u.phone.checks = []mobile.Check{
		{Feature: mobile.FeatureSound, Run: func(context.Context) (string, error) { return mobile.Silenced, nil }},
		{Feature: mobile.FeatureVibration, Run: func(context.Context) (string, error) { return "", errors.New("no motor") }},
	}
	u.tap("Profile", "Settings", "About", "Check this phone")
	u.see("1 check failed", "no motor", "Switched off in the phone’s settings")

	for _, picked := range []string{"1. d4", ""} {
		u.tap("Try saving and opening a file")
		u.see("Now open it again.")
		u.phone.toOpen = [][]byte{append([]byte(picked), u.phone.saved.Bytes()...)}
		u.tap("Choose sixty-four-check.pgn")
		if picked != "" {
			u.see("2 checks failed", "it is not the file that was saved")
		}
	}
	u.see("1 check failed")
	u.tap("Share")
	u.see("Sharing")
	u.tap("Copy the report")
	wantIn(t, u.phone.shared, "vibration: FAILED (no motor)")
	wantIn(t, u.device.clipboard.Content(),
		"Sixty-Four ", "sound: ok (silent)", "vibration: FAILED (no motor)", "clipboard: ok", "store: ok",
		"vector code: ok", "engine: ok", "network: ok", "save a file: ok", "open a file: ok", "share: ok",
	)
}

func TestACrashIsOfferedAtTheNextLaunchAndThenUnderAbout(t *testing.T) {
	const trace = "panic: the knight fell\n\ngoroutine 1 [running]:\n"
	u := atHome(t)
	u.tap("Profile", "Settings", "About")
	u.settle()
	u.seeNo("The last crash")
	testenv.Must(t, os.WriteFile(filepath.Join(u.dir, "crash-new.txt"), []byte(trace), 0o600))
	u.restart()
	u.see("Sixty-Four stopped unexpectedly")
	if u.phone.shared != "" {
		t.Error("it was shared unasked")
	}
	u.tap("Copy the report")
	wantIn(t, u.device.clipboard.Content(), trace)

	u.restart()
	u.see("New game")
	u.seeNo("Sixty-Four stopped unexpectedly")
	u.tap("Profile", "Settings", "About", "The last crash", "Share")
	wantIn(t, u.phone.shared, trace)

	testenv.Must(t, os.WriteFile(filepath.Join(u.dir, "crash-new.txt"), []byte(trace), 0o600))
	testenv.Must(t, os.WriteFile(filepath.Join(u.dir, "format"), []byte("999"), 0o600))
	u.restart()
	u.see("Your games could not be opened", "Sixty-Four stopped unexpectedly")
}
