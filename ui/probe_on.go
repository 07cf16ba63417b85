//go:build probe

package ui

import (
	"encoding/json"
	"fmt"
	"net/netip"
	"os"
	"time"

	"fyne.io/fyne/v2"

	"sixtyfour/ui/internal/kit"
)

// startProbe keeps the file named by SIXTYFOUR_PROBE up to date with what is on
// screen, so that the end-to-end tests know where to put a finger and what came
// of it. All input goes through the real driver.
func startProbe(sh *shell) {
	paints, content := &paintCounter{Name: kit.NewName(fyne.AccessibleRoleContainer, func() string { return "" })}, sh.window.Content().(*fyne.Container)
	content.Objects = append(content.Objects, paints)
	go obeySignals(sh, paints)
	sh.env.Addresses = func() []netip.Addr { return []netip.Addr{netip.MustParseAddr("127.0.0.1")} } // tests stay on this machine
	path, window := os.Getenv("SIXTYFOUR_PROBE"), sh.window
	if path == "" {
		return
	}
	go func() {
		for range time.Tick(40 * time.Millisecond) {
			var seen []kit.Seen
			fyne.DoAndWait(func() {
				seen = kit.Survey(window.Content())
				if window.Canvas().Focused() != nil {
					seen = append(seen, kit.Seen{Label: "caret"})
				}
				seen = append(seen, kit.Seen{Label: "window", Size: window.Canvas().Size()}, kit.Seen{Label: fmt.Sprint("frame ", paints.frames)})
			})
			text, err := json.Marshal(seen)
			if err == nil {
				err = os.WriteFile(path+".new", text, 0o600)
			}
			if err == nil {
				err = os.Rename(path+".new", path)
			}
			if err != nil {
				fyne.LogError("probe", err)
				return
			}
		}
	}()
}

// paintCounter is an unseen object. The driver asks for its size once for each frame that it paints.
type paintCounter struct {
	*kit.Name
	frames int
}

func (c *paintCounter) MinSize() fyne.Size {
	c.frames++
	return fyne.Size{}
}
