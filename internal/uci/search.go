package uci

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"sixtyfour/internal/engine"
	"sixtyfour/rules"
)

// order is a "go" command.
type order struct {
	limits   engine.Limits
	only     []rules.Move
	mateIn   int
	infinite bool // the best move is held back until "stop"
}

// parseOrder skips what it cannot read, and says what that was.
func parseOrder(args []string, p *rules.Position) (o order, err error) {
	l := &o.limits
	// A clock or a limit at zero or below still asks for a move, at once.
	millis := func(n int) time.Duration { return time.Duration(min(max(n, 1), 1<<40)) * time.Millisecond }
	numbers := map[string]func(int){
		"wtime": func(int) {}, "btime": func(int) {}, "winc": func(int) {}, "binc": func(int) {},
		"depth":     func(n int) { l.Depth = max(n, 1) },
		"nodes":     func(n int) { l.Nodes = uint64(max(n, 1)) },
		"movetime":  func(n int) { l.MoveTime = millis(n) },
		"movestogo": func(n int) { l.MovesToGo = min(n, 1000) },
		"mate":      func(n int) { o.mateIn, l.Depth = max(n, 1), 6*min(max(n, 1), 20)+6 },
	}
	side := p.Turn().String()[:1]
	numbers[side+"time"], numbers[side+"inc"] = func(n int) { l.Remaining = millis(n) }, func(n int) { l.Increment = millis(n) }
	for i := 0; i < len(args); i++ {
		word := args[i]
		if set, ok := numbers[word]; ok && i+1 < len(args) {
			i++
			n, numberErr := strconv.Atoi(args[i])
			if numberErr != nil {
				err = fmt.Errorf("%s takes a number, not %.20q", word, args[i])
			}
			set(n)
		} else if m, moveErr := p.ParseMove(word); moveErr == nil {
			o.only = append(o.only, m)
		} else if word == "infinite" || word == "ponder" {
			o.infinite = true
		} else if word != "searchmoves" {
			err = fmt.Errorf("go: cannot use %.20q", word)
		}
	}
	return o, err
}

func (s *Server) search(untilStop context.Context, args []string) error {
	s.finishSearch()
	if s.game == nil {
		s.Complain(errors.New("there is no valid position"))
		s.say("bestmove 0000")
		s.searches.Add(-1)
		return nil
	}
	s.makeEngine()
	e, p := s.engine, s.game.Position()
	o, err := parseOrder(args, p)
	ctx, stop := context.WithCancel(untilStop)
	r := engine.Request{Game: s.game, Limits: o.limits, Only: o.only, Level: engine.Level(s.level.value), Lines: s.multiPV.value, Threads: s.threads.value}
	timed := o.limits.Remaining > 0 || o.limits.MoveTime > 0
	if r.Level < engine.Strongest || timed {
		r.Seed = s.seed // analysis has no whims
	}
	r.OnDepth = func(result engine.Result) {
		s.report(p, result)
		if moves, ok := result.Lines[0].Score.MateIn(); ok && moves > 0 && moves <= o.mateIn {
			stop()
		}
	}
	s.stop = stop
	s.endless = o.infinite || r.Level == engine.Strongest && !timed && o.limits.Depth == 0 && o.limits.Nodes == 0
	s.searched.Go(func() {
		defer s.searches.Add(-1)
		defer stop()
		result := e.Search(ctx, r)
		if o.infinite {
			<-ctx.Done()
		}
		s.answer(p, result)
	})
	return err
}

func (s *Server) answer(p *rules.Position, result engine.Result) {
	switch {
	case result.Best() != rules.NoMove:
		s.report(p, result)
		s.say("bestmove " + p.Coordinates(result.Best()))
	case p.InCheck():
		s.say("info depth 0 score mate 0\nbestmove 0000")
	default:
		s.say("info depth 0 score cp 0\nbestmove 0000")
	}
}

func (s *Server) report(p *rules.Position, r engine.Result) {
	for i, line := range r.Lines {
		score := fmt.Sprint("cp ", line.Score)
		if moves, ok := line.Score.MateIn(); ok {
			score = fmt.Sprint("mate ", moves)
		}
		moves := make([]string, len(line.Moves))
		for j, m := range line.Moves {
			moves[j] = p.Coordinates(m)
		}
		s.say(fmt.Sprintf("info depth %d seldepth %d multipv %d score %s nodes %d nps %.0f time %d pv %s", r.Depth, r.SelDepth, i+1, score,
			r.Nodes, float64(r.Nodes)/max(r.Elapsed, time.Microsecond).Seconds(), r.Elapsed.Milliseconds(), strings.Join(moves, " ")))
	}
}
