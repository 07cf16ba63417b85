package analysis

import (
	"slices"
	"testing"

	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

func TestEachChangeIsSavedAndCanBeUndone(t *testing.T) {
	const original = "1. e4 e5 (1... e6) 1-0"
	s := study(t, played+original)
	s.play("e4")
	steps := []struct {
		do     func()
		stored string
	}{
		{func() { s.play("c5") }, "1. e4 e5 (1... e6) (1... c5) 1-0"},
		{func() { s.play("Nf3") }, "1. e4 e5 (1... e6) (1... c5 2. Nf3) 1-0"},
		{func() { s.SetComment("Open") }, "1. e4 e5 (1... e6) (1... c5 2. Nf3 {Open}) 1-0"},
		{func() { s.Promote() }, "1. e4 e5 (1... c5 2. Nf3 {Open}) (1... e6) 1-0"},
		{func() { s.Cut() }, "1. e4 e5 (1... c5) (1... e6) 1-0"},
		{func() { s.DeleteSideLine() }, original},
		{func() { s.play("e5 d4") }, "1. e4 e5 (1... e6) (1... e5 2. d4) 1-0"},
	}
	for _, step := range steps {
		step.do()
		s.wantStored(step.stored)
	}
	for _, step := range slices.Backward(steps) {
		s.wantStored(step.stored)
		if !s.shown.CanUndo {
			t.Fatalf("%s cannot be undone", step.stored)
		}
		s.UndoLast()
	}
	s.wantStored(original)
	if s.shown.CanUndo || s.shown.Game().Plies() != 1 {
		t.Errorf("at ply %d, there is more to undo: %v", s.shown.Game().Plies(), s.shown.CanUndo)
	}
}

func TestAChangeIsUndoneOnlyOnce(t *testing.T) {
	s := study(t, played+"1. e4 (1. d4) 1-0")
	s.play("d4")
	undo := s.DeleteSideLine()
	s.UndoLast()
	s.DeleteSideLine()
	undo()
	s.wantStored("1. e4 1-0")
}

func TestUndoSkipsAMoveThatWasJoinedToARestoredLine(t *testing.T) {
	s := study(t, played+"1. e4 (1. d4 d5) 1-0")
	s.play("d4")
	undo := s.DeleteSideLine()
	s.play("d4 Nf6")
	undo()
	s.wantStored("1. e4 (1. d4 d5 (1... Nf6)) 1-0")
	s.UndoLast()
	s.wantStored("1. e4 (1. d4 d5) 1-0")
	if s.shown.CanUndo {
		t.Error("the restored line can be undone")
	}
}

func TestABetterLineIsSavedOnlyIfItIsChanged(t *testing.T) {
	s := study(t, played+"1. f3 1-0")
	better, err := s.shown.Game().PlayText("e4")
	testenv.Must(t, err)
	start := s.shown.At
	s.Step(1)
	s.TryInstead([]*rules.Game{better})
	s.wantStored("1. f3 1-0")
	s.Step(-1)
	if len(start.Children()) != 1 || s.shown.CanUndo {
		t.Error("the line has stayed after the cursor left it")
	}
	s.Step(1)
	s.TryInstead([]*rules.Game{better})
	s.play("e5")
	s.wantStored("1. f3 (1. e4 e5) 1-0")
	s.UndoLast()
	s.wantStored("1. f3 1-0")
}

func TestAGameThatEndedBeforeAnyMoveGetsNone(t *testing.T) {
	s := study(t, played+"1-0")
	s.play("e4 e5")
	s.awaitPly(2)
	s.wantStored("1-0")
}

func TestMovesFromTheExplorerAreSavedOnlyWithAMoveOnTheBoard(t *testing.T) {
	for text, want := range map[string]string{"1. e4 *": "1. e4 e5 2. Nf3 *", "1. e4 1-0": "1. e4 (1. e4 e5 2. Nf3) 1-0"} {
		s := study(t, played+text)
		try := func(san string) {
			m, err := s.shown.Game().Position().ParseMove(san)
			testenv.Must(t, err)
			s.Try(m)
		}
		try("e4")
		try("c5")
		s.wantStored(text)
		s.Step(-1)
		try("e5")
		s.play("Nf3")
		s.wantStored(want)
	}
}
