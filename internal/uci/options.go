package uci

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sixtyfour/rules"
)

// spin is an option that is a number.
type spin struct {
	name               string
	value, least, most int
}

func (s *Server) spins() []*spin { return []*spin{&s.hash, &s.threads, &s.multiPV, &s.level, &s.elo} }

// split returns the words before and after a keyword.
func split(words []string, keyword string) (before, after []string) {
	if i := slices.Index(words, keyword); i >= 0 {
		return words[:i], words[i+1:]
	}
	return words, nil
}

func (s *Server) setOption(args []string) error {
	s.finishSearch()
	_, args = split(args, "name")
	nameWords, valueWords := split(args, "value")
	name, value := strings.Join(nameWords, " "), strings.Join(valueWords, " ")
	if strings.EqualFold(name, "UCI_Chess960") {
		s.chess960 = strings.EqualFold(value, "true")
		return nil
	}
	if strings.EqualFold(name, "UCI_LimitStrength") {
		s.limitStrength = strings.EqualFold(value, "true")
		return nil
	}
	for _, o := range s.spins() {
		if !strings.EqualFold(name, o.name) {
			continue
		}
		n, err := strconv.Atoi(value)
		if err != nil || n < o.least || n > o.most {
			return fmt.Errorf("%s takes a number from %d to %d, not %.20q", o.name, o.least, o.most, value)
		}
		o.value = n
		if o == &s.hash {
			s.engine = nil
		}
		return nil
	}
	return fmt.Errorf("unknown option %.40q", name)
}

// setPosition leaves no position after an error, so that a "go" does not answer
// for one that the GUI did not mean.
func (s *Server) setPosition(args []string) error {
	s.game = nil
	where, moves := split(args, "moves")
	fen := rules.StartFEN
	switch {
	case len(where) > 0 && where[0] == "fen":
		fen = strings.Join(where[1:], " ")
	case len(where) == 0 || where[0] != "startpos":
		return errors.New(`position needs "startpos" or "fen"`)
	}
	start, err := rules.ParseFEN(fen)
	if err != nil {
		return err
	}
	if s.chess960 {
		setup := start.Setup()
		setup.Chess960 = true
		start, _ = setup.Position() // as valid as before
	}
	game := rules.NewGame(start)
	for _, text := range moves {
		if text == "0000" {
			game, err = game.Pass()
		} else {
			game, err = game.PlayText(text)
		}
		if err != nil {
			return err
		}
	}
	s.game = game
	return nil
}
