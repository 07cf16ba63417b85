package rules

import (
	"slices"
	"strings"
)

// Fault is one reason why a setup cannot arise in a game.
type Fault string

// The faults. Each reads as its own explanation.
const (
	FaultValue         Fault = "a piece, side or move counter is out of range"
	FaultMissingKing   Fault = "a side has no king"
	FaultExtraKing     Fault = "a side has more than one king"
	FaultPawnRank      Fault = "a pawn stands on the first or last rank"
	FaultMaterial      Fault = "a side has more pieces than its eight pawns could account for"
	FaultOppositeCheck Fault = "the side not to move is in check"
	FaultCheckers      Fault = "no single move could have given these checks"
	FaultCastling      Fault = "a castling right lacks its king or rook"
	FaultEnPassant     Fault = "no pawn can have just passed the en passant square"
)

// SetupError lists what is wrong with a setup. It is an [ErrImpossible].
type SetupError struct{ Faults []Fault }

func (e *SetupError) Error() string {
	reasons := make([]string, len(e.Faults))
	for i, f := range e.Faults {
		reasons[i] = string(f)
	}
	return ErrImpossible.Error() + ": " + strings.Join(reasons, "; ")
}

func (e *SetupError) Unwrap() error { return ErrImpossible }

// maxCounter bounds both move counters, far above any legal game.
const maxCounter = 1_000_000

func (s *Setup) rangeFaults() []Fault {
	badPiece := slices.ContainsFunc(s.Board[:], func(p Piece) bool { return !p.valid() })
	badCounter := min(s.HalfmoveClock, s.MoveNumber) < 0 || max(s.HalfmoveClock, s.MoveNumber) > maxCounter
	if badPiece || badCounter || s.Turn > Black || s.EnPassant > NoSquare {
		return []Fault{FaultValue}
	}
	return nil
}

func (p *Position) faults(enPassant Square) (found []Fault) {
	note := func(f Fault, holds bool) {
		if holds {
			found = append(found, f)
		}
	}
	white, black := p.Pieces(White, King).Count(), p.Pieces(Black, King).Count()
	note(FaultMissingKing, min(white, black) == 0)
	note(FaultExtraKing, max(white, black) > 1)
	note(FaultPawnRank, p.byRole[Pawn]&endRanks() != 0)
	note(FaultMaterial, max(p.pawnsNeeded(White), p.pawnsNeeded(Black)) > 8)
	if white != 1 || black != 1 {
		return found // the other checks start from the kings
	}
	note(FaultOppositeCheck, p.Attackers(p.King(p.turn.Other()), p.turn, p.Occupied()) != 0)
	note(FaultCheckers, !p.checksPossible())
	note(FaultCastling, !p.castlingPossible(White) || !p.castlingPossible(Black) || p.state.castling&^endRanks() != 0)
	note(FaultEnPassant, enPassant != NoSquare && !p.doubleStepPossible(enPassant))
	return found
}

// pawnsNeeded counts a side's pawns and the pieces that must have been pawns.
func (p *Position) pawnsNeeded(c Color) int {
	beyond := func(set SquareSet, atStart int) int { return max(set.Count()-atStart, 0) }
	bishops := p.Pieces(c, Bishop)
	return p.Pieces(c, Pawn).Count() + beyond(p.Pieces(c, Knight), 2) + beyond(p.Pieces(c, Rook), 2) +
		beyond(p.Pieces(c, Queen), 1) + beyond(bishops&lightSquares, 1) + beyond(bishops&^lightSquares, 1)
}

// checksPossible holds a double check to what one move can do: it uncovers a
// slider. Two checks along one line pass, as the standard perft suite has them.
func (p *Position) checksPossible() bool {
	checkers := p.findCheckers()
	return !checkers.several() || checkers.Count() == 2 && checkers&(p.diagonalSliders()|p.straightSliders()) != 0
}

func (p *Position) castlingPossible(c Color) bool {
	rooks, king := p.state.castling&homeRank(c), p.King(c)
	if rooks == 0 {
		return true
	}
	kingIsHome := (homeRank(c) &^ border[east] &^ border[west]).Has(king)
	rooksAreThere := rooks&^p.Pieces(c, Rook) == 0
	twoOnOneWing := (rooks & wing(king, true)).several() || (rooks & wing(king, false)).several()
	return kingIsHome && rooksAreThere && !twoOnOneWing
}

// doubleStepPossible reports whether the last move can have been a pawn's two
// steps over target, made while the side now to move was not in check.
func (p *Position) doubleStepPossible(target Square) bool {
	if target.Rank() != 5-3*int(p.turn) {
		return false
	}
	pawn, origin := passedPawn(target), walk(target, forward(p.turn))
	if p.board[pawn] != Pawn.Of(p.turn.Other()) || p.board[target] != NoPiece || p.board[origin] != NoPiece {
		return false
	}
	before := p.Occupied() ^ pawn.Set() ^ origin.Set()
	return p.Attackers(p.King(p.turn), p.turn.Other(), before)&^pawn.Set() == 0
}
