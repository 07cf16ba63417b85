//go:build probe && !android && !ios

package mobile

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// In the build for end-to-end tests, SIXTYFOUR_ANDROID has the phone driver pass for
// Android, and this file takes the place of the C code. docs/testing.md lists the words
// that the variable may hold.

// Simulated is the Android that is being simulated, or nil.
var Simulated *Simulation

// Simulation is safe for concurrent use.
type Simulation struct {
	options []string

	mu    sync.Mutex
	nodes map[int32]SimulatedNode
	order []int32
	state ReaderState
}

// SimulatedNode is a node as TalkBack would find it. Its place is in pixels.
type SimulatedNode struct {
	ID                       int32
	Label                    string
	Disabled, Selected       bool
	Left, Top, Width, Height int32
}

// ReaderState is all that a screen reader has been told.
type ReaderState struct {
	Requests int
	Nodes    []SimulatedNode
	Focus    int32
	Spoken   []string
}

func init() {
	options := os.Getenv("SIXTYFOUR_ANDROID")
	if options == "" {
		return
	}
	s := &Simulation{options: strings.Split(options, ","), nodes: map[int32]SimulatedNode{}}
	Simulated = s
	desktopSystem = Android
	nativeBridge.post = s.serve
	nativeBridge.handle(event{kind: eventZone, numbers: []int32{0}, text: s.option("zone", "America/Los_Angeles")})
	nativeBridge.handle(event{kind: eventPresence, numbers: []int32{int32(InFront)}})
	settings := []int32{s.DPI(), s.numberOption("text", 100), number(s.Has("reader"))}
	nativeBridge.handle(event{kind: eventSettings, numbers: settings})
}

// Has reports whether a word is among the options.
func (s *Simulation) Has(word string) bool { return slices.Contains(s.options, word) }

// DPI returns the screen's density. By default Fyne's scale is a fifth too small for it, as at 400 dpi.
func (s *Simulation) DPI() int32 { return s.numberOption("dpi", 280) }

func (s *Simulation) option(name, otherwise string) string {
	for _, option := range s.options {
		if value, ok := strings.CutPrefix(option, name+"="); ok {
			return value
		}
	}
	return otherwise
}

func (s *Simulation) numberOption(name string, otherwise int32) int32 {
	if n, err := strconv.Atoi(s.option(name, "")); err == nil {
		return int32(n)
	}
	return otherwise
}

func (s *Simulation) serve(r request) {
	s.mu.Lock()
	s.serveReader(r)
	s.mu.Unlock()
	if r.ticket != 0 {
		answer := ""
		if r.kind == requestModel {
			answer = "Simulated Android"
		}
		nativeBridge.handle(event{kind: eventAnswer, numbers: []int32{r.ticket, 1}, text: answer})
	}
}

func (s *Simulation) serveReader(r request) {
	n := r.numbers
	switch r.kind {
	case requestShowNode:
		s.nodes[n[0]] = SimulatedNode{
			ID: n[0], Label: string(r.data), Disabled: n[2] != 0, Selected: n[3] != 0,
			Left: n[4], Top: n[5], Width: n[6], Height: n[7],
		}
	case requestDropNode:
		delete(s.nodes, n[0])
	case requestOrderNodes:
		s.order = n
	case requestFocusNode:
		s.state.Focus = n[0]
	case requestAnnounce:
		s.state.Spoken = append(s.state.Spoken, string(r.data))
	default:
		return
	}
	s.state.Requests++
}

// Reader returns what the screen reader has been told so far.
func (s *Simulation) Reader() ReaderState {
	s.mu.Lock()
	defer s.mu.Unlock()
	state := s.state
	for _, id := range s.order {
		state.Nodes = append(state.Nodes, s.nodes[id])
	}
	return state
}
