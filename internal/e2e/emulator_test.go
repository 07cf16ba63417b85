//go:build e2e

package e2e

import (
	"encoding/xml"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"sixtyfour/internal/testenv"
)

const (
	appID    = "app.sixtyfour.chess"
	dumpPath = "/data/local/tmp/sixtyfour.xml"
)

// TestEmulator is `make e2e-emulator`. It replaces the app, and so erases its games, on
// the one emulator that is running. It never touches a real phone.
func TestEmulator(t *testing.T) {
	apk := os.Getenv("SIXTYFOUR_APK")
	if apk == "" {
		t.Skip("SIXTYFOUR_APK is not set")
	}
	adb := func(args ...string) (string, error) {
		out, err := exec.Command("adb", append([]string{"-e"}, args...)...).CombinedOutput()
		return string(out), err
	}
	d := device{t: t, patience: 2 * time.Minute, adb: adb}
	_, _ = d.adb("uninstall", appID) // it may not be there
	d.must("install", apk)
	t.Cleanup(func() {
		log, _ := d.adb("logcat", "-d")
		screen, _ := d.adb("exec-out", "screencap", "-p")
		testenv.Must(t, os.MkdirAll("../../build", 0o755))
		testenv.Must(t, os.WriteFile("../../build/emulator.log", []byte(log), 0o600))
		testenv.Must(t, os.WriteFile("../../build/emulator.png", []byte(screen), 0o600))
	})
	d.playKillContinueAndReplay()
}

// device is an Android that is used through adb, by the labels that a screen reader sees.
type device struct {
	t        *testing.T
	patience time.Duration
	adb      func(args ...string) (string, error)
}

func (d device) playKillContinueAndReplay() {
	_, _ = d.adb("logcat", "-c") // old systems sometimes refuse
	defer d.wantNoCrash()
	d.start()
	d.tap("Two players", "10+5", "Start game")
	d.play("e2e4 e7e5 f1c4")
	d.must("shell", "input", "keyevent", "KEYCODE_HOME")
	d.start()
	d.play("b8c6")
	d.see("Nc6")

	d.must("shell", "am", "force-stop", appID)
	d.start()
	d.tap("Continue, *")
	d.play("d1h5 g8f6")
	d.tap("h5, *", "f7, black pawn, possible move")
	d.see("White wins by checkmate")

	d.tap("Back", "Recordings", "*4 moves*", "Next move")
	d.see("e4, white pawn")
	d.tap("Last move")
	d.see("f7, white queen")

	d.tap("Back", "Profile", "Settings")
	for range 12 {
		if _, inView := d.look("About"); !inView {
			d.tap("Scroll down")
		}
	}
	d.tap("About", "Check this phone")
	d.see("All * checks passed")
}

func (d device) must(args ...string) string {
	d.t.Helper()
	out, err := d.adb(args...)
	if err != nil {
		d.t.Fatalf("adb %q: %v\n%s", args, err, out)
	}
	return out
}

func (d device) start() {
	d.must("shell", "am", "start", "-W", "-n", appID+"/org.golang.app.GoNativeActivity", "--ez", "describeScreen", "true")
}

// view is a node of uiautomator's dump.
type view struct {
	Label    string `xml:"content-desc,attr"`
	Enabled  bool   `xml:"enabled,attr"`
	Bounds   string `xml:"bounds,attr"`
	Children []view `xml:"node"`
}

func (v view) labelled() (found []view) {
	if v.Label != "" {
		found = append(found, view{Label: v.Label, Enabled: v.Enabled, Bounds: v.Bounds})
	}
	for _, child := range v.Children {
		found = append(found, child.labelled()...)
	}
	return found
}

// views returns nothing while the screen is too busy to be read.
func (d device) views() []view {
	_, _ = d.adb("shell", "rm", "-f", dumpPath)
	_, _ = d.adb("shell", "uiautomator", "dump", dumpPath)
	dump, _ := d.adb("shell", "cat", dumpPath)
	var root view
	if xml.Unmarshal([]byte(dump), &root) != nil {
		return nil
	}
	return root.labelled()
}

// look returns the last enabled view with a label, in which * stands for anything.
func (d device) look(label string) (view, bool) {
	for _, v := range slices.Backward(d.views()) {
		if v.Enabled && pattern(label).MatchString(v.Label) {
			return v, true
		}
	}
	return view{}, false
}

func (d device) see(label string) view {
	d.t.Helper()
	for deadline := time.Now().Add(d.patience); time.Now().Before(deadline); time.Sleep(100 * time.Millisecond) {
		if v, ok := d.look(label); ok {
			return v
		}
	}
	d.t.Fatalf("waited in vain for %q; on screen: %v", label, d.views())
	return view{}
}

func (d device) tap(labels ...string) {
	d.t.Helper()
	for _, label := range labels {
		var left, top, right, bottom int
		_, err := fmt.Sscanf(d.see(label).Bounds, "[%d,%d][%d,%d]", &left, &top, &right, &bottom)
		testenv.Must(d.t, err)
		d.must("shell", "input", "tap", fmt.Sprint((left+right)/2), fmt.Sprint((top+bottom)/2))
	}
}

func (d device) play(moves string) {
	d.t.Helper()
	for move := range strings.FieldsSeq(moves) {
		d.tap(move[:2]+", *", move[2:]+", *possible move")
		d.see(move[:2] + ", empty")
	}
}

// crashLine matches the lines of logcat's brief format that tell of a crash of this app.
// An emulator's other apps crash too.
var crashLine = regexp.MustCompile(`(?m)^.*(Process: ` + appID + `|>>> ` + appID + ` <<<|ANR in ` + appID +
	`|JNI DETECTED ERROR|/Go\s*\(\s*\d+\): (panic|fatal error|SIG[A-Z]+):).*$`)

func (d device) wantNoCrash() {
	for _, line := range crashLine.FindAllString(d.must("logcat", "-d", "-v", "brief"), -1) {
		d.t.Errorf("the log tells of a crash: %s", line)
	}
}

func TestPhoneLogsThatTellOfACrash(t *testing.T) {
	for line, crash := range map[string]bool{
		"E/AndroidRuntime( 2201): Process: app.sixtyfour.chess, PID: 2201":                     true,
		"F/DEBUG   ( 2250): pid: 2201, tid: 2230, name: Thread-2  >>> app.sixtyfour.chess <<<": true,
		"F/art     ( 2201): JNI DETECTED ERROR IN APPLICATION: use of deleted reference":       true,
		"E/Go      ( 2201): panic: runtime error: index out of range [3] with length 3":        true,
		"E/Go      (12201): fatal error: concurrent map writes":                                true,
		"E/ActivityManager(  510): ANR in app.sixtyfour.chess (app.sixtyfour.chess/...)":       true,
		"E/AndroidRuntime(  977): Process: com.android.phone, PID: 977":                        false,
		"I/ActivityManager(  510): Force stopping app.sixtyfour.chess appid=10055 user=0":      false,
	} {
		if got := crashLine.MatchString("I/Fyne    ( 2201): a line\r\n" + line + "\r\n"); got != crash {
			t.Errorf("%s: %v", line, got)
		}
	}
}

// TestPhoneWithAScreenReader takes the emulator's steps on the simulation, with nothing
// to go by but what the screen reader is told.
func TestPhoneWithAScreenReader(t *testing.T) {
	p := newAndroid(t, "reader")
	device{t, patience, p.adb}.playKillContinueAndReplay()
	spoken := p.androidState().Reader.Spoken
	for _, want := range []string{
		"black knight from g8 to f6",
		"white queen from h5 to f7. Taken: black pawn. Check",
		"White wins by checkmate",
	} {
		if !slices.Contains(spoken, want) {
			t.Errorf("%q is not among %q", want, spoken)
		}
	}
}

// adb answers as adb would for the commands that a device sends.
func (p *phone) adb(args ...string) (string, error) {
	switch command := strings.Join(args, " "); {
	case strings.HasPrefix(command, "shell input tap"):
		p.touch(readingTime + "mousemove -- " + args[3] + " " + args[4] + " click 1 " + readingTime)
	case strings.HasPrefix(command, "shell am force-stop"):
		p.kill()
	case strings.HasPrefix(command, "shell am start") && p.app == nil:
		p.launch()
		p.rest()
	case strings.HasPrefix(command, "shell cat"):
		var root view
		for _, n := range p.androidState().Reader.Nodes {
			bounds := fmt.Sprintf("[%d,%d][%d,%d]", n.Left, n.Top, n.Left+n.Width, n.Top+n.Height)
			root.Children = append(root.Children, view{Label: n.Label, Enabled: !n.Disabled, Bounds: bounds})
		}
		dump, err := xml.Marshal(root)
		return string(dump), err
	}
	return "", nil
}
