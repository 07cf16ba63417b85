//go:build native

package mobile

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/testenv"
)

func TestAndroidReportsItselfBeforeMain(t *testing.T) {
	a := newAndroid(t, 23)
	a.do("zone", "Australia/Lord_Howe")
	a.do("create")
	a.wantCalls("Resources.getConfiguration()", "Fyne.onCreate()")
	zone, _ := a.bridge.zone()
	scale, _ := a.trueScale()
	a.listen()
	wantSettings := []Settings{{TextPercent: 115}}
	if zone.String() != "Australia/Lord_Howe" || scale != 2.5 || !slices.Equal(a.reported, wantSettings) {
		t.Errorf("zone %v, scale %v, settings %v", zone, scale, a.reported)
	}
	a.do("paste") // throws unless the clipboard was made on the UI thread
}

func TestAndroidLifeCycle(t *testing.T) {
	a := runningAndroid(t, 28)
	a.step("pause", "stop", "start", "resume", "pause")
	a.wantCalls("Fyne.onPause()", "Fyne.onResume()", "Fyne.onPause()")
	a.do("create")
	a.do("step", "resume", "1")
	a.step("stop", "destroy") // the old activity, late
	a.wantCalls("Fyne.onCreate()", "Fyne.onResume()", "Fyne.onDestroy()")

	var got []Presence
	for len(a.presences) > 0 {
		got = append(got, <-a.presences)
	}
	want := []Presence{Inactive, InFront, Inactive, Hidden, Inactive, InFront, Inactive, InFront}
	if !slices.Equal(got, want) {
		t.Errorf("presence %v, want %v", got, want)
	}
	a.Vibrate(MoveCue)
	a.wantCalls("View.performHapticFeedback(1)")
}

func TestAndroidSoundAndSharing(t *testing.T) {
	a := runningAndroid(t, 35)
	a.Play(MoveCue)
	a.until("the sound", func() bool { return len(a.called("AudioTrack.play")) > 0 })
	a.wantCalls(fmt.Sprintf("AudioTrack.new(3, 48000, 4, 2, %d, 0)", 2*len(MoveCue.samples())),
		"AudioTrack.write(first byte 0)", "AudioTrack.stop()", "AudioTrack.reloadStaticData()", "AudioTrack.play()")

	a.Share("Ärger 😀")
	a.wantCalls("Context.startActivity(chooser android.intent.action.SEND text/plain android.intent.extra.TEXT=Ärger 😀)")

	a.set("ringer", "0")
	a.post(numberRequest(requestPlaySound, int32(MoveCue)))
	a.Vibrate(EndCue)
	a.wantNoCall("AudioTrack")
	a.wantNoCall("View")
}

func TestAndroidAsksOfEachWindowWhatItsSystemHas(t *testing.T) {
	const (
		awake = "Window.setFlags(128, 128)"
		bars  = "WindowInsetsController.setSystemBarsAppearance(24, 24)"
		edges = "Window.setSystemGestureExclusionRects([0 10 45 55])"
	)
	for sdk, want := range map[int][]string{
		23: {awake, "View.setSystemUiVisibility(2100)"},
		29: {awake, "View.setSystemUiVisibility(2110)", edges},
		35: {awake, bars, edges},
	} {
		a := runningAndroid(t, sdk)
		a.window.SetPadded(false)
		a.KeepAwake(true)
		a.SetLightBars(true)
		a.GuardEdges([]fyne.Position{{Y: 10}}, 45)
		a.wantCalls(want...)
		a.step("configure") // after which Fyne sets the bars its own way
		a.wantCalls(append([]string{"Fyne.onConfigurationChanged()"}, want...)...)
		a.step("destroy")
		a.do("create")
		a.wantCalls(want...)
	}
}

func TestAndroidKeyboard(t *testing.T) {
	a := runningAndroid(t, 35)
	a.BeginTyping(true)
	a.set("bottom", "300")
	a.do("keyboard")
	a.wantCalls("Fyne.insetsChanged(60, 300, 0, 0)", "InputMethodManager.restartInput(type 0x81, unspoken)")
	a.do("layout") // as after each letter
	a.wantNoCall("InputMethodManager")
	a.wantNoCall("Fyne")

	a.do("no keyboard")
	a.BeginTyping(false)
	a.do("keyboard")
	a.wantResults("input", "type 0x80080")

	a.fakeTime.Advance(time.Second)
	a.set("bottom", "48")
	a.do("layout")
	if a.keyboardsClosed != 1 {
		t.Errorf("the keyboard was closed %d times", a.keyboardsClosed)
	}
}

func TestAndroidKeepsAViewForEachNode(t *testing.T) {
	a := runningAndroid(t, 23)
	for _, way := range []string{"talkback", "describeScreen"} {
		for _, on := range []bool{true, false} {
			a.set(way, fmt.Sprint(number(on)))
			a.step("resume")
			if a.settings.ScreenReader != on {
				t.Errorf("with %s %v: %v", way, on, a.settings)
			}
		}
	}
	clock := Node{ID: 1, Label: "3 minutes", At: fyne.NewPos(5, 6), Size: fyne.NewSize(88, 42)}
	square := Node{ID: 2, Label: "e2, белая пешка", Button: true, Size: fyne.NewSize(45, 45)}
	undo := Node{ID: 3, Label: "Undo", Button: true, Disabled: true, Size: fyne.NewSize(48, 48)}
	a.ShowNodes([]Node{clock, square, undo})
	a.wantResults("views",
		"View 3 minutes 88x42 at 5,6", "Button e2, белая пешка 45x45 at 0,0", "Button Undo 48x48 at 0,0 disabled")

	a.takeCalls()
	clock.Label, square.Selected = "2 minutes", true
	a.ShowNodes([]Node{clock, square})
	a.FocusNode(square.ID)
	a.Announce("Check")
	a.wantNoCall("View.new")
	a.wantNoCall("Fyne") // it would refresh the whole screen
	a.wantCalls("View.performAccessibilityAction(e2, белая пешка, 64)", "View.announceForAccessibility(Check)")
	a.ShowNodes([]Node{clock, square})
	a.wantNoCall("View")

	a.step("destroy")
	a.do("create")
	a.wantResults("views", "View 2 minutes 88x42 at 5,6", "Button e2, белая пешка 45x45 at 0,0 selected")
	a.wantResults("leaked", "false")
}

// failedChecks returns the causes by feature. The zone and the scale are main's and the real driver's to set.
func (a *fakeAndroid) failedChecks() map[Feature]error {
	failed := map[Feature]error{}
	for _, check := range a.Checks() {
		ctx, cancel := context.WithTimeout(a.t.Context(), 10*time.Second)
		if _, err := check.Run(ctx); err != nil && check.Feature != FeatureZone && check.Feature != FeatureScale {
			failed[check.Feature] = err
		}
		cancel()
	}
	return failed
}

// TestAndroidSurvivesEveryException has each Java method that a use of the app calls throw in turn.
func TestAndroidSurvivesEveryException(t *testing.T) {
	use := func(a *fakeAndroid) map[Feature]error {
		a.set("data", "content://mail/1")
		a.do("create")
		a.do("step", "resume", "0")
		a.do("keyboard")
		a.Share("1. e4")
		a.GuardEdges([]fyne.Position{{}}, 45)
		a.ShowNodes([]Node{{ID: 1, Label: "Undo"}})
		a.FocusNode(1)
		a.Announce("Check")
		a.post(request{kind: requestPickToOpen})
		a.post(request{kind: requestPickToSave, numbers: []int32{2}, data: []byte("a.backup")})
		a.do("open", "content://drive/1", "r")
		a.do("close")
		a.do("receive")
		return a.failedChecks()
	}
	sound := newAndroid(t, 35)
	sound.listen()
	if failed := use(sound); len(failed) > 0 {
		t.Fatalf("with nothing broken: %v", failed)
	}
	var methods []string
	for _, call := range sound.takeCalls() {
		if name, _, _ := strings.Cut(call, "("); !strings.HasPrefix(name, "Fyne.") && !slices.Contains(methods, name) {
			methods = append(methods, name)
		}
	}
	// A method that is not named here serves one check at most.
	shared := []string{
		"Activity.getWindow", "Window.getDecorView", "Context.getSystemService", "AudioManager.getRingerMode",
		"View.setImportantForAccessibility",
	}
	seen := map[Feature]bool{}
	for _, method := range methods {
		t.Run(method, func(t *testing.T) {
			a := newAndroid(t, 35)
			a.listen()
			a.set("throwing", method)
			failed := use(a)
			if len(failed) > 1 && !slices.Contains(shared, method) {
				t.Errorf("it costs %v", failed)
			}
			for feature, cause := range failed {
				seen[feature] = true
				if !strings.Contains(cause.Error(), method+" is broken") {
					t.Errorf("%s: the cause is not named: %v", feature, cause)
				}
			}
			a.set("throwing", "")
			if failed := a.failedChecks(); len(failed) > 0 {
				t.Errorf("once it is mended: %v", failed)
			}
		})
	}
	if len(methods) < 50 || len(seen) != 7 {
		t.Errorf("%d methods were broken, and the checks of %v noticed", len(methods), seen)
	}
}

// TestFyneIsAsTheNativeCodeAssumes reads Fyne's source for what the fakes take for granted.
func TestFyneIsAsTheNativeCodeAssumes(t *testing.T) {
	module, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "fyne.io/fyne/v2").Output()
	testenv.Must(t, err)
	for file, wanted := range map[string][]string{
		"GoNativeActivity.java": {
			"native void insetsChanged(int top, int bottom, int left, int right)",
			"native void filePickerReturned(String", "FILE_OPEN_CODE = 1;",
		},
		"darwin_ios.m": {"@interface GoAppAppController", "GoInputView : UITextField", "touchesCanceled:"},
	} {
		source, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(module)), "internal/driver/mobile/app", file))
		testenv.Must(t, err)
		for _, text := range wanted {
			if !strings.Contains(string(source), text) {
				t.Errorf("Fyne's %s no longer has %q", file, text)
			}
		}
	}
}
