// Package uci speaks the Universal Chess Interface: as an engine, for chess
// GUIs, and as a client of other engines, for matches.
package uci

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/humanlike"
	"sixtyfour/rules"
)

// Server is our engine as a GUI sees it. Give it each line with Handle, and
// call Finish at the end of the input.
type Server struct {
	outMu sync.Mutex
	out   io.Writer

	hash, threads, multiPV, level, elo spin
	chess960, limitStrength            bool
	model                              humanlike.Model

	engine *engine.Engine // made on demand
	seed   uint64
	game   *rules.Game // nil after a position that could not be read

	stop     context.CancelFunc
	endless  bool // the running search ends only when it is stopped
	searched sync.WaitGroup

	// Commands that come during a search wait their turn, so that "stop" is always read.
	searches    atomic.Int32  // asked for and not yet answered
	lastWaiting chan struct{} // closed once the last such command is done
	untilStop   context.Context
	stopAll     context.CancelFunc
}

// NewServer returns an engine that answers on out.
func NewServer(out io.Writer) *Server {
	untilStop, stopAll := context.WithCancel(context.Background())
	return &Server{
		untilStop: untilStop,
		stopAll:   stopAll,
		out:       out,
		seed:      newSeed(),
		game:      rules.NewGame(rules.Start()),
		stop:      func() {},
		hash:      spin{"Hash", 16, 1, 4096},
		threads:   spin{"Threads", 1, 1, 64},
		multiPV:   spin{"MultiPV", 1, 1, 218},
		level:     spin{"Level", int(engine.Strongest), int(engine.Weakest), int(engine.Strongest)},
		elo:       spin{"UCI_Elo", 1500, int(humanlike.Lowest), int(humanlike.Highest)},
	}
}

func newSeed() uint64 { return rand.Uint64() | 1 }

func (s *Server) say(line string) {
	s.outMu.Lock()
	defer s.outMu.Unlock()
	fmt.Fprintln(s.out, line)
}

// Complain tells the GUI of input that could not be used.
func (s *Server) Complain(err error) { s.say("info string " + err.Error()) }

// Handle carries out one line, and returns false after "quit". As the protocol
// asks, words before the first known command are skipped.
func (s *Server) Handle(line string) bool {
	words := strings.Fields(line)
	for i, word := range words {
		if s.runAtOnce(word) {
			return word != "quit"
		}
		if command := s.queuedCommand(word); command != nil {
			s.runInTurn(word == "go", func() {
				if err := command(words[i+1:]); err != nil {
					s.Complain(err)
				}
			})
			return true
		}
	}
	s.Complain(fmt.Errorf("unknown command %.40q", line))
	return true
}

// runAtOnce carries out a command that must not wait for a search. It reports whether the word is one.
func (s *Server) runAtOnce(word string) bool {
	switch word {
	case "isready":
		s.ready()
	case "stop", "quit", "ponderhit":
		s.halt()
	case "debug", "register": // accepted and ignored
	default:
		return false
	}
	return true
}

// queuedCommand returns a command that waits for the searches before it, or nil if the word is none.
func (s *Server) queuedCommand(word string) func(args []string) error {
	switch word {
	case "uci":
		return s.identify
	case "setoption":
		return s.setOption
	case "ucinewgame":
		return s.newGame
	case "position":
		return s.setPosition
	case "go":
		untilStop := s.untilStop // read now, because "stop" replaces it
		return func(args []string) error { return s.search(untilStop, args) }
	default:
		return nil
	}
}

func (s *Server) runInTurn(isSearch bool, command func()) {
	idle := s.searches.Load() == 0
	if isSearch {
		s.searches.Add(1)
	}
	if idle {
		s.awaitWaiting()
		command()
		return
	}
	before := s.lastWaiting
	done := make(chan struct{})
	s.lastWaiting = done
	go func() {
		defer close(done)
		if before != nil {
			<-before
		}
		command()
	}()
}

func (s *Server) awaitWaiting() {
	if s.lastWaiting != nil {
		<-s.lastWaiting
	}
}

// Finish waits for the searches that will end by themselves, and stops one that will not.
func (s *Server) Finish() {
	s.awaitWaiting()
	s.finishSearch()
}

func (s *Server) finishSearch() {
	if s.endless {
		s.stop()
	}
	s.searched.Wait()
}

func (s *Server) halt() {
	s.stopAll()
	s.Finish()
	s.untilStop, s.stopAll = context.WithCancel(context.Background())
}

func (s *Server) identify([]string) error {
	s.say("id name Sixty-Four\nid author The Sixty-Four authors")
	for _, o := range NewServer(nil).spins() {
		s.say(fmt.Sprintf("option name %s type spin default %d min %d max %d", o.name, o.value, o.least, o.most))
	}
	s.say("option name UCI_LimitStrength type check default false")
	s.say("option name UCI_Chess960 type check default false\nuciok")
	return nil
}

func (s *Server) ready() {
	if s.searches.Load() == 0 {
		s.awaitWaiting()
		s.makeEngine()
	}
	s.say("readyok")
}

func (s *Server) makeEngine() {
	if s.engine == nil {
		s.engine = engine.New(s.hash.value)
		s.engine.Forget() // touches the table's pages now, and not on the clock
	}
}

func (s *Server) newGame([]string) error {
	s.finishSearch()
	s.seed = newSeed()
	if s.engine != nil {
		s.engine.Forget()
	}
	return nil
}
