//go:build native

package mobile

import (
	"debug/macho"
	"encoding/xml"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"sixtyfour/internal/testenv"
)

// compileForIPhone compiles the Objective-C with ARC against the declarations in
// testdata/ios, and returns the symbols that it defines and those that it needs.
func compileForIPhone(t *testing.T) (defined, needed map[string]bool) {
	t.Helper()
	defined, needed = map[string]bool{}, map[string]bool{}
	sources, _ := filepath.Glob(filepath.Join(sourceDir(), "*_ios.m"))
	for _, source := range sources {
		object := filepath.Join(t.TempDir(), "object.o")
		testenv.Must(t, run("clang-16", "-c", source, "-o", object, "-target", "arm64-apple-ios15.0", "-fobjc-arc",
			"-ffreestanding", "-nostdlibinc", "-I", "testdata/ios", "-Wall", "-Wextra", "-Wno-unused-parameter", "-Werror"))
		file, err := macho.Open(object)
		testenv.Must(t, err)
		for _, symbol := range file.Symtab.Syms {
			if name := strings.TrimPrefix(symbol.Name, "_"); symbol.Sect == 0 {
				needed[name] = true
			} else {
				defined[name] = true
			}
		}
		testenv.Must(t, file.Close())
	}
	return defined, needed
}

func TestIPhoneCodeCompilesAndHasWhatIsCalled(t *testing.T) {
	defined, needed := compileForIPhone(t)
	wanted := []string{"sixtyfour_post", "sixtyfour_start"} // by Go
	for name := range needed {
		if strings.HasPrefix(name, "ios_") {
			wanted = append(wanted, name)
		}
	}
	plist, err := os.ReadFile("ios/Info.plist")
	testenv.Must(t, err)
	testenv.Must(t, xml.Unmarshal(plist, &struct{}{}))
	classes := regexp.MustCompile(`Class(?:Name)?</key><string>(\w+)`).FindAllSubmatch(plist, -1)
	if len(classes) != 2 {
		t.Errorf("Info.plist names %d classes, not the application's and the scene's", len(classes))
	}
	for _, class := range classes {
		wanted = append(wanted, "OBJC_CLASS_$_"+string(class[1]))
	}
	for _, name := range wanted {
		if !defined[name] {
			t.Errorf("%s is not defined", name)
		}
	}
}
