// Command checklib checks that Android can load the app's native library:
//
//	checklib LIBRARY MANIFEST SYSTEM-LIBRARIES
//
// SYSTEM-LIBRARIES is the SDK's folder of the libraries of the oldest Android that the app runs on.
package main

import (
	"bytes"
	"debug/elf"
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

// pageSize is the largest that a phone has.
const pageSize = 16 << 10

// fyneExports are what Fyne's C code and its Java activity look up by name.
var fyneExports = []string{
	"main.main",
	"JNI_OnLoad",
	"Java_org_golang_app_GoNativeActivity_backPressed",
	"Java_org_golang_app_GoNativeActivity_filePickerReturned",
	"Java_org_golang_app_GoNativeActivity_insetsChanged",
	"Java_org_golang_app_GoNativeActivity_keyboardDelete",
	"Java_org_golang_app_GoNativeActivity_keyboardTyped",
	"Java_org_golang_app_GoNativeActivity_setDarkMode",
}

// A Go program holds the names of its functions, even when it is stripped.
const (
	fyneBridge = "mobile.(*window).collectAndroidNodes" // only with the build tag "accessibility"
	ourBridge  = "sixtyfour/mobile.(*Phone).ShowNodes"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 4 {
		log.Fatal("usage: checklib LIBRARY MANIFEST SYSTEM-LIBRARIES")
	}
	if err := check(os.Args[1], os.Args[2], os.Args[3]); err != nil {
		log.Fatalf("%s:\n%v", os.Args[1], err)
	}
}

func check(libraryPath, manifestPath, systemDir string) error {
	manifest, err := os.ReadFile(manifestPath)
	if err != nil {
		return err
	}
	content, err := os.ReadFile(libraryPath)
	if err != nil {
		return err
	}
	library, err := elf.NewFile(bytes.NewReader(content))
	if err != nil {
		return err
	}
	return errors.Join(
		checkAlignment(library),
		checkImports(library, systemDir),
		checkExports(library, manifest),
		checkBridges(content),
	)
}

func checkAlignment(library *elf.File) error {
	for _, segment := range library.Progs {
		if segment.Type == elf.PT_LOAD && segment.Align < pageSize {
			return fmt.Errorf("a segment is aligned to %d bytes, and a phone's pages may have %d", segment.Align, pageSize)
		}
	}
	return nil
}

func exportsOf(library *elf.File) map[string]bool {
	exports := map[string]bool{}
	symbols, _ := library.DynamicSymbols() // a library without them exports nothing
	for _, symbol := range symbols {
		if symbol.Section != elf.SHN_UNDEF {
			exports[symbol.Name] = true
		}
	}
	return exports
}

// checkImports finds what would stop the library from loading. A weak import may be missing.
func checkImports(library *elf.File, systemDir string) (faults error) {
	needed, err := library.ImportedLibraries()
	if err != nil {
		return err
	}
	provided := map[string]bool{}
	for _, name := range needed {
		system, err := elf.Open(filepath.Join(systemDir, name))
		if err != nil {
			return fmt.Errorf("it needs %s, which Android does not have: %w", name, err)
		}
		maps.Copy(provided, exportsOf(system))
		_ = system.Close()
	}
	symbols, err := library.DynamicSymbols()
	for _, symbol := range symbols {
		if symbol.Section == elf.SHN_UNDEF && elf.ST_BIND(symbol.Info) != elf.STB_WEAK && !provided[symbol.Name] {
			faults = errors.Join(faults, fmt.Errorf("it imports %s, which the oldest Android does not have", symbol.Name))
		}
	}
	return errors.Join(err, faults)
}

func checkExports(library *elf.File, manifest []byte) (faults error) {
	wanted := slices.Clone(fyneExports)
	for _, entry := range regexp.MustCompile(`func_name" android:value="(\w+)"`).FindAllSubmatch(manifest, -1) {
		wanted = append(wanted, string(entry[1]))
	}
	if len(wanted) == len(fyneExports) {
		return errors.New("the manifest names no entry point")
	}
	exports := exportsOf(library)
	for _, name := range wanted {
		if !exports[name] {
			faults = errors.Join(faults, fmt.Errorf("it does not export %s", name))
		}
	}
	return faults
}

func checkBridges(content []byte) error {
	if bytes.Contains(content, []byte(fyneBridge)) {
		return errors.New("it has Fyne's screen-reader bridge, which refreshes the whole screen at every change")
	}
	if !bytes.Contains(content, []byte(ourBridge)) {
		return errors.New("it lacks the app's screen-reader bridge")
	}
	return nil
}
