package ui

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

var monkeySeeds = flag.Int("monkeys", 3, "how many seeds the monkey runs with")

const monkeySteps = 250

// typedMark is in all that the monkey types, which tells that from the app's own words.
const typedMark = "zz"

// monkey uses the app at random.
type monkey struct {
	*person
	random *rand.Rand
	// fixed keeps the screen's size, the language and the text size as they are.
	fixed bool
	did   []string
}

func newMonkey(t *testing.T, seed int) *monkey {
	m := &monkey{person: atHome(t), random: rand.New(rand.NewPCG(uint64(seed), 64))}
	for i := range 4 {
		m.addRecording(fmt.Sprint(typedMark, i))
		m.tap("Two players", "3+2", "Start game")
		m.play("e2e4 e7e5")
		m.tap("Back")
	}
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("the last steps were %q", m.did[max(len(m.did)-15, 0):])
		}
	})
	return m
}

// avoids keeps the monkey from the network, the file pickers and the end of all its games.
func (m *monkey) avoids(label string) bool {
	avoided := []string{
		tr.T("nearby.title"), tr.T("phone_check.title"), tr.T("import.open_file"), tr.T("backup.choose"),
		tr.T("desktop_import.title"), tr.T("account.delete_for_good"), tr.T("about.library_licences"),
		tr.T("puzzle.import"),
	}
	changesLook := strings.HasSuffix(label, "%") || m.choosesLook(label)
	return slices.Contains(avoided, label) || m.fixed && changesLook
}

func (m *monkey) choosesLook(label string) bool {
	return label == tr.T("settings.system") || slices.ContainsFunc(i18n.Languages(), func(l i18n.Language) bool {
		return label == l.Name()
	})
}

// step does one thing, and returns the label of what it aimed at.
func (m *monkey) step() (label string) {
	field, typing := m.window.Canvas().Focused().(*widgets.Field)
	switch roll := m.random.IntN(100); {
	case typing && roll < 40:
		label = "(type)"
		endings := []string{"", " \"é\" {x}", "Word word word"}
		test.Type(field, typedMark+endings[m.random.IntN(len(endings))])
	case roll < 8:
		label = "(back)"
		m.pressBack()
	case roll < 10 && !m.fixed:
		label = "(rotate)"
		size := m.window.Canvas().Size()
		m.window.Resize(fyne.NewSize(size.Height, size.Width))
	case roll < 11 && !m.fixed:
		label = "(restart)"
		m.restart()
	case roll < 18:
		label = "(wait)"
		m.clock.Advance(time.Duration(m.random.IntN(40)) * time.Second)
	default:
		label = m.tapSomething(roll < 35)
	}
	m.did = append(m.did, label)
	m.settle()
	m.seeNo(tr.T("common.working")) // so that a change lands in the step that asked for it
	m.settle()
	return label
}

func (m *monkey) tapSomething(twice bool) (label string) {
	var controls, squares []widgets.Element
	m.revealSomething()
	for _, e := range widgets.Describe(m.window.Content()) {
		_, isName := e.Object.(*widgets.Name)
		switch {
		case !e.Button || e.Disabled || m.avoids(labelOf(e)):
		case isName:
			squares = append(squares, e)
		default:
			controls = append(controls, e)
		}
	}
	if len(squares) == 64 && m.random.IntN(3) == 0 {
		return m.trySomeMove()
	}
	if len(controls) == 0 {
		return "(nothing)"
	}
	target := controls[m.random.IntN(len(controls))]
	at := middle(target.At, target.Size)
	m.thumb.Advance(time.Second)
	m.touchIfAnything(at)
	if twice {
		m.settle()
		m.thumb.Advance(time.Duration(50+m.random.IntN(400)) * time.Millisecond)
		m.touchIfAnything(at)
	}
	return labelOf(target)
}

func labelOf(e widgets.Element) string {
	if named, ok := e.Object.(fyne.Accessible); ok {
		return named.AccessibilityLabel()
	}
	return e.Label
}

func (m *monkey) revealSomething() {
	widgets.Walk(m.window.Content(), func(o widgets.Object, _ fyne.Position) bool {
		if scroll, ok := o.(*widgets.Scroll); ok && !scroll.Sideways && m.random.IntN(3) == 0 {
			scroll.ScrollTo(float32(m.random.IntN(900) - 200))
		}
		return true
	})
}

// trySomeMove taps pieces until one can move, and then one of its targets.
func (m *monkey) trySomeMove() string {
	tapSquare := func(wanted func(label string) bool) bool {
		squares := slices.DeleteFunc(widgets.Describe(m.window.Content()), func(e widgets.Element) bool {
			_, isName := e.Object.(*widgets.Name)
			return !isName || !e.Button || !wanted(e.Label)
		})
		if len(squares) > 0 {
			square := squares[m.random.IntN(len(squares))]
			m.tapAt(middle(square.At, square.Size))
		}
		return len(squares) > 0
	}
	for range 6 {
		tapSquare(func(label string) bool { return !strings.Contains(label, tr.T("board.empty_square")) })
		if tapSquare(func(label string) bool { return strings.HasSuffix(label, tr.T("board.possible_move")) }) {
			break
		}
	}
	return "(move)"
}

// gameState is what must not change by itself.
type gameState struct {
	finished bool
	plies    int
	result   string // with the last position, if the game is finished
}

func (m *monkey) games() map[recordings.ID]gameState {
	games := map[recordings.ID]gameState{}
	live, _, err := m.services.Games.List(profile.Guest) // first, so that a game that ends meanwhile is not missed
	testenv.Must(m.t, err)
	for _, game := range live {
		games[game.ID] = gameState{plies: game.Plies}
	}
	kept, err := m.services.Library.List(profile.Guest, library.Newest, "", 1000)
	testenv.Must(m.t, err)
	for _, game := range kept.Games {
		games[game.ID] = gameState{game.Outcome.Over(), game.Plies, fmt.Sprint(game.Outcome, game.Position)}
	}
	return games
}

// isDelete reports whether a button deletes a game. The game's name may come first or last in its label.
func isDelete(label string) bool {
	deleteGame := tr.T("home.delete_game", "")
	return strings.HasPrefix(label, tr.T("common.delete")) ||
		strings.HasPrefix(label, deleteGame) || strings.HasSuffix(label, deleteGame)
}

// isEditing reports whether the screen is one of the two that are for changing a game's moves or its result.
func (m *monkey) isEditing() bool {
	return slices.ContainsFunc(m.survey(), func(seen widgets.VisibleLabel) bool {
		return seen.Label == tr.T("scoresheet.type_moves") || seen.Label == tr.T("details.title")
	})
}

// deletable returns how many games a button that deletes would take: the chosen ones, or else one.
func (m *monkey) deletable(games int) int {
	for _, seen := range m.survey() {
		for count := range games + 1 {
			if seen.Label == tr.T("chosen.count", tr.Number(count)) {
				return count
			}
		}
	}
	return 1
}

// wantGamesKept checks one step, which may have deleted some games, or edited one.
func wantGamesKept(t *testing.T, before, after map[recordings.ID]gameState, mayDelete int, mayEdit bool) {
	t.Helper()
	for id, was := range before {
		is, exists := after[id]
		switch {
		case !exists && mayDelete > 0:
			mayDelete--
		case mayEdit && is != was && (was.finished || !exists):
			mayEdit = false
		case !exists:
			t.Fatalf("the game %+v has vanished", was)
		case was.finished && is != was:
			t.Fatalf("the game %+v has become %+v", was, is)
		}
	}
}

func TestAMonkeyLosesNoGameAndChangesNoResult(t *testing.T) {
	for seed := range *monkeySeeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			m := newMonkey(t, seed)
			before := m.games()
			for range monkeySteps {
				wasEditing, mayDelete := m.isEditing(), m.deletable(len(before))
				if label := m.step(); !isDelete(label) {
					mayDelete = 0
				}
				after := m.games()
				wantGamesKept(t, before, after, mayDelete, wasEditing || m.isEditing())
				before = after
			}
		})
	}
}
