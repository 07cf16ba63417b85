//go:build native

package mobile

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"sixtyfour/internal/testenv"
)

// TestBrokenNativeCodeIsCaught breaks a copy of the native code in one place at a time,
// and has the test for that place fail in the expected way.
func TestBrokenNativeCodeIsCaught(t *testing.T) {
	const iPhone = "TestIPhoneCodeCompilesAndHasWhatIsCalled"
	for name, c := range map[string]struct{ file, sound, broken, test, complaint string }{
		"an exception is ignored": {
			"java_android.c", "return (*env)->ExceptionCheck(env);", "return 0;",
			"TestAndroidSoundAndSharing", "WARNING in native method",
		},
		"a local reference is kept": {
			"services_android.c", "(*env)->NewGlobalRef(env, track)", "track",
			"TestAndroidSoundAndSharing", "FATAL ERROR in native method",
		},
		"a signature is wrong": {
			"services_android.c", `"(II)V", awake`, `"(I)V", awake`,
			"TestAndroidAsksOfEachWindowWhatItsSystemHas", "Window.setFlags(128, 128) is missing",
		},
		"a call is too new": {
			"services_android.c", "sdk < 30", "sdk < 23",
			"TestAndroidAsksOfEachWindowWhatItsSystemHas", "does not exist before API 30",
		},
		"every layout refreshes the screen": {
			"native_android.c", "memcpy(last, insets, sizeof last);", "",
			"TestAndroidKeepsAViewForEachNode", "Fyne.insetsChanged",
		},
		"views are made anew": {
			"reader_android.c", "if (!view) view = make_view", "view = make_view",
			"TestAndroidKeepsAViewForEachNode", "View.new",
		},
		"leaving is not reported": {
			"native_android.c", "a->callbacks->onPause = on_pause;", "(void)on_pause;",
			"TestAndroidLifeCycle", "presence",
		},
		"the clipboard is not prepared": {
			"native_android.c", `"clipboard"`, `"audio"`,
			"TestAndroidReportsItselfBeforeMain", "no looper",
		},
		"a file is not released": {
			"files_android.c", `java_call(env, opened->file, "close", "()V");`, "",
			"TestAndroidSavesToACloudDrive", "ParcelFileDescriptor.close() is missing",
		},
		"ARC is broken": {
			"files_ios.m", "last_delegate = delegate;", "last_delegate = [delegate retain];",
			iPhone, "ARC forbids",
		},
		"a callback is misspelt": {
			"files_ios.m", "documentPickerWasCancelled", "documentPickerWasCanceled",
			iPhone, "not implemented",
		},
		"a request is not served": {
			"native_ios.m", "case REQUEST_ANNOUNCE: ios_announce(text); break;", "",
			iPhone, "REQUEST_ANNOUNCE",
		},
		"a class of Info.plist is renamed": {
			"scene_ios.m", "SixtyFourScene", "Scene", iPhone, "SixtyFourScene is not defined",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			cmd := exec.Command(os.Args[0], "-test.run", "^"+c.test+"$")
			cmd.Env = append(os.Environ(), "SIXTYFOUR_NATIVE_SOURCE="+brokenCopy(t, c.file, c.sound, c.broken))
			if out, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(out), c.complaint) {
				t.Errorf("%s did not complain of %q: %v\n%s", c.test, c.complaint, err, out)
			}
		})
	}
}

func brokenCopy(t *testing.T, file, sound, broken string) string {
	t.Helper()
	dir := t.TempDir()
	sources, _ := filepath.Glob("*.[chm]")
	for _, source := range sources {
		data, err := os.ReadFile(source)
		testenv.Must(t, err)
		text := string(data)
		if source == file {
			if !strings.Contains(text, sound) {
				t.Fatalf("%s no longer has %q", file, sound)
			}
			text = strings.ReplaceAll(text, sound, broken)
		}
		testenv.Must(t, os.WriteFile(filepath.Join(dir, source), []byte(text), 0o600))
	}
	return dir
}
