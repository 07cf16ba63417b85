//go:build native

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"sixtyfour/internal/testenv"
)

func link(t *testing.T, path, source string, flags ...string) {
	t.Helper()
	clang := exec.Command("clang-16", append([]string{
		"--target=aarch64-linux-android23", "-shared", "-nostdlib", "-fPIC", "-fuse-ld=lld", "-w", "-o", path,
		"-Wl,-soname," + filepath.Base(path), "-x", "c", "-",
	}, flags...)...)
	clang.Stdin = strings.NewReader(source)
	if out, err := clang.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}

func TestEachFaultOfALibraryIsFound(t *testing.T) {
	system, elsewhere := t.TempDir(), t.TempDir()
	link(t, filepath.Join(system, "libc.so"), "void old(void) {}")
	link(t, filepath.Join(elsewhere, "libnew.so"), "void other(void) {}")

	sound := fmt.Sprintf("const char names[] = %q;\n", ourBridge) +
		"void old(void); __attribute__((weak)) void optional(void);\n" +
		"void sixtyfour_onCreate(void) { old(); optional(); }\nvoid sixtyfour_onReceive(void) {}\n"
	for i, name := range fyneExports {
		sound += fmt.Sprintf("void f%d(void) __asm__(%q); void f%[1]d(void) {}\n", i, name)
	}
	for _, c := range []struct{ replace, with, flag, want string }{
		{want: "<nil>"},
		{flag: "-Wl,-z,max-page-size=4096", want: "aligned to 4096"},
		{flag: "-lnew", want: "needs libnew.so"},
		{replace: "old(", with: "newer(", want: "imports newer"},
		{replace: "sixtyfour_onReceive", with: "renamed", want: "does not export sixtyfour_onReceive"},
		{replace: `"main.main"`, with: `"main"`, want: "does not export main.main"},
		{replace: ourBridge, with: "", want: "lacks the app's"},
		{replace: ourBridge, with: ourBridge + fyneBridge, want: "has Fyne's"},
	} {
		library := filepath.Join(t.TempDir(), "libsixtyfour.so")
		flags := []string{"-Wl,-z,max-page-size=16384", "-L", system, "-L", elsewhere, "-lc"}
		link(t, library, strings.ReplaceAll(sound, c.replace, c.with), append(flags, strings.Fields(c.flag)...)...)
		err := check(library, "../../../mobile/android/AndroidManifest.xml", system)
		if !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

// The name that gives Fyne's bridge away must be a function that only the build tag brings in.
func TestFynesBridgeStillHasThatName(t *testing.T) {
	module, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "fyne.io/fyne/v2").Output()
	testenv.Must(t, err)
	source, err := os.ReadFile(strings.TrimSpace(string(module)) + "/internal/driver/mobile/accessibility_android.go")
	testenv.Must(t, err)
	_, name, _ := strings.Cut(fyneBridge, ").")
	needsTag := strings.HasPrefix(string(source), "//go:build accessibility")
	if !needsTag || !strings.Contains(string(source), "func (w *window) "+name+"(") {
		t.Errorf("%s is gone, or is built without the tag", name)
	}
}
