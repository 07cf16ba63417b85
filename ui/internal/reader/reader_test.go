package reader

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"sixtyfour/mobile"
	"sixtyfour/ui/internal/widgets"
)

// transcript writes down what a screen reader is told, such as "1=Back 2=Title", "focus 2" and "say Check".
type transcript []string

func (t *transcript) ShowNodes(nodes []mobile.Node) {
	var words []string
	for _, n := range nodes {
		words = append(words, fmt.Sprintf("%d=%s", n.ID, n.Label))
	}
	*t = append(*t, strings.Join(words, " "))
}

func (t *transcript) FocusNode(id mobile.NodeID) { *t = append(*t, fmt.Sprint("focus ", id)) }
func (t *transcript) Announce(text string)       { *t = append(*t, "say "+text) }

func text(label string, row float32) widgets.Element {
	return widgets.Element{
		Object: &fyne.Container{},
		Label:  label,
		At:     fyne.NewPos(0, 48*row),
		Size:   fyne.NewSize(200, 48),
	}
}

func button(label string, row float32) widgets.Element {
	e := text(label, row)
	e.Button = true
	return e
}

func started(t *testing.T) (r *Reader, update func(elements []widgets.Element, want ...string)) {
	r = &Reader{}
	got := &transcript{}
	r.Start(got)
	return r, func(elements []widgets.Element, want ...string) {
		t.Helper()
		*got = nil
		r.Update(elements)
		if !slices.Equal(*got, want) {
			t.Errorf("got %q, want %q", *got, want)
		}
	}
}

func TestANodeOutlastsChangesToItsControl(t *testing.T) {
	_, update := started(t)
	title, clock := text("Game", 0), text("3:00", 1)
	update([]widgets.Element{title, clock, button("1×", 2)}, "1=Game 2=3:00 3=1×")
	clock.Label = "2:59"
	clock.At.Y = 500
	update([]widgets.Element{title, clock, button("2×", 2)}, "1=Game 2=2:59 3=2×") // the button is built anew
	update([]widgets.Element{title, clock, text("End", 2)}, "1=Game 2=2:59 4=End")
}

func TestTheFocusGoesToANewScreenAndComesBack(t *testing.T) {
	r, update := started(t)
	home := []widgets.Element{text("Home", 0), button("Play", 1), button("Settings", 2)}
	update(home, "1=Home 2=Play 3=Settings")
	r.Pressed(home[2].Object)
	r.ScreenChanged()
	update([]widgets.Element{button("Back", 0), text("Settings", 1)}, "4=Back 5=Settings", "focus 5")
	r.ScreenChanged()
	update(home, "6=Home 7=Play 8=Settings", "focus 8")

	r.Pressed(home[1].Object) // and another button replaces it
	update([]widgets.Element{home[0], button("Resume", 4), home[2]}, "6=Home 9=Resume 8=Settings", "focus 9")
}

func TestAnnouncements(t *testing.T) {
	r, update := started(t)
	unseen := widgets.Element{Object: &fyne.Container{}, Label: "Selected", Live: true}
	notice := text("Hint", 0)
	notice.Live = true
	r.ScreenChanged()
	update([]widgets.Element{notice}, "1=Hint", "focus 1")
	update([]widgets.Element{notice}, "1=Hint")
	notice.Label = "Check"
	r.Say("Qh5")
	update([]widgets.Element{notice, unseen}, "1=Check", "say Qh5", "say Check", "say Selected")
}
