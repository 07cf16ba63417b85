package apitest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"sixtyfour/internal/testenv"
)

const wantOutput = `last move: 2… Qh4#
read back: Ana - Ben 0-1 checkmate
window: Sixty-Four
the data folder is in use
closed
`

func TestAnotherModuleCanUseThePublicPackages(t *testing.T) {
	project, err := filepath.Abs("../..")
	testenv.Must(t, err)
	dependOn(t, "sixtyfour/ui")
	module := t.TempDir()
	testenv.Must(t, os.CopyFS(module, os.DirFS("testdata/outside")))
	writeModuleFiles(t, module, project)

	args := slices.Concat([]string{"run", "-tags", "ci"}, raceFlag(), []string{".", t.TempDir()})
	run := exec.CommandContext(t.Context(), "go", args...)
	run.Dir = module
	run.Env = append(os.Environ(), "GOPROXY=off", "GOWORK=off")
	if diff := cmp.Diff(wantOutput, outputOf(t, run)); diff != "" {
		t.Error(diff)
	}
}

// writeModuleFiles makes a folder a module that requires the project. It gets the project's own requirements and
// checksums, so that nothing has to be downloaded.
func writeModuleFiles(t *testing.T, module, project string) {
	t.Helper()
	goMod, err := os.ReadFile(filepath.Join(project, "go.mod"))
	testenv.Must(t, err)
	text := strings.Replace(string(goMod), "module sixtyfour", "module example.com/outside", 1)
	text += fmt.Sprintf("\nrequire sixtyfour v0.0.0\n\nreplace sixtyfour => %q\n", project)
	testenv.Must(t, os.WriteFile(filepath.Join(module, "go.mod"), []byte(text), 0o600))

	goSum, err := os.ReadFile(filepath.Join(project, "go.sum"))
	testenv.Must(t, err)
	testenv.Must(t, os.WriteFile(filepath.Join(module, "go.sum"), goSum, 0o600))
}

// dependOn reads the folder of a package and of each that it imports. `go test` then runs this test again when
// one of them changes, instead of repeating a cached result.
func dependOn(t *testing.T, importPath string) {
	t.Helper()
	list := exec.CommandContext(t.Context(), "go", "list", "-tags", "ci", "-deps", "-f", "{{.Dir}}", importPath)
	for line := range strings.Lines(outputOf(t, list)) {
		_, err := os.ReadDir(strings.TrimSpace(line))
		testenv.Must(t, err)
	}
}

// raceFlag returns -race if this test was built with it. Go can then use the packages that it has already compiled.
func raceFlag() []string {
	info, ok := debug.ReadBuildInfo()
	if ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		return []string{"-race"}
	}
	return nil
}

func outputOf(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var stderr strings.Builder
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s%s", cmd, err, output, &stderr)
	}
	return string(output)
}
