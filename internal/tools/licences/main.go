// Command licences writes the licences of everything that the app links, on any of
// its systems, to standard output. Each is led by a form feed and its name.
package main

import (
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	log.SetFlags(0)
	folders := map[string]string{"Go": goOutput("linux", "env", "GOROOT")}
	for _, system := range []string{"android", "ios", "linux", "darwin", "windows"} {
		const pathAndFolder = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}"
		for line := range strings.Lines(goOutput(system, "list", "-deps", "-f", pathAndFolder, "sixtyfour")) {
			module, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
			folders[module] = folder
		}
	}
	folders["Fonts in fyne.io/fyne/v2"] = filepath.Join(folders["fyne.io/fyne/v2"], "theme", "font")
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		fmt.Printf("\f%s\n%s\n", name, licenceIn(folders[name]))
	}
}

// goOutput runs the go command for a system, and returns its output.
func goOutput(system string, args ...string) string {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS="+system, "GOARCH=arm64", "CGO_ENABLED=1")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		log.Fatal(err)
	}
	return strings.TrimSpace(string(out))
}

func licenceIn(folder string) string {
	var texts []string
	for _, pattern := range []string{"LICEN[CS]E*", "COPYING*", "NOTICE*", "licen[cs]e*", "glfw/LICENSE*"} {
		paths, _ := filepath.Glob(filepath.Join(folder, pattern))
		for _, path := range paths {
			if text, err := os.ReadFile(path); err == nil {
				texts = append(texts, strings.TrimSpace(strings.NewReplacer("\r", "", "\f", "").Replace(string(text))))
			}
		}
	}
	if texts == nil {
		log.Fatalf("no licence in %s", folder)
	}
	return strings.Join(texts, "\n\n")
}
