package analysis

import "testing"

func (s *student) wantGuesses(ply, right, tried int) {
	s.t.Helper()
	if guess := s.shown.Guess; s.shown.Game().Plies() != ply || guess.Right != right || guess.Tried != tried {
		s.t.Errorf("at ply %d, %d of %d are right", s.shown.Game().Plies(), guess.Right, guess.Tried)
	}
}

func TestAGuessCountsOnceAndIsNotSaved(t *testing.T) {
	const game = "1. e4 e5 (1... c5) 2. Nf3 *"
	s := study(t, game)
	s.SetMode(Guessing)
	s.play("e4")
	s.wantGuesses(1, 1, 1)
	s.play("c5 d5") // a side line's move is not the one that was played
	s.wantGuesses(1, 1, 2)
	if guess := s.shown.Guess; guess.LastRight || guess.Last == nil {
		t.Errorf("a wrong guess is answered with %+v", guess)
	}
	s.play("e5")
	s.Seek(0)
	if s.shown.Guess.Last != nil {
		t.Error("the answer outlasts a step")
	}
	s.play("e4 e5 Nf3 Nc6")
	s.wantGuesses(3, 2, 3)
	s.wantStored(game)
	s.SetMode(Studying)
	s.SetMode(Guessing)
	s.wantGuesses(3, 0, 0)
}

func TestGuessingHidesWhatTellsTheNextMove(t *testing.T) {
	s := study(t, "{Find the mate} 1. f3 {Weak} e5 (1... e6) 2. g4 {Now Qh4} Qh4# {The end} 0-1")
	s.SetEngine(true)
	s.Seek(3)
	s.SetMode(Guessing)
	s.loop.Settle()
	s.wantParagraphs("Find the mate", "1. f3", "Weak", "1… e5 2. g4")
	if len(s.shown.Engine.Lines) > 0 || s.shown.Result().Over() {
		t.Errorf("it shows %d lines and the result %v", len(s.shown.Engine.Lines), s.shown.Result())
	}
	s.play("Qh4")
	s.wantParagraphs("Find the mate", "1. f3", "Weak", "1… e5 2. g4", "Now Qh4", "2… Qh4#", "The end")
	if !s.shown.Result().Over() {
		t.Error("the result stays hidden at the end")
	}
}
