package review

import (
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
)

// This file says what a sound move does when it neither wins nor threatens anything.

// aside returns a reason that has only a sentence, because it is never the main one.
func (b branch) aside(sentence *i18n.Phrase) Reason {
	return Reason{Kind: kindOf(motifs.Defence, b.missed), sentence: sentence}
}

// defence is a better move that guards against the reply to the bad one, keeps that reply out, or takes its man.
func (b branch) defence() Reason {
	if !b.missed || len(b.refutation) == 0 {
		return Reason{}
	}
	move, reply := movesOf(b.line, 0), b.refutation[0]
	if man, found := b.line.Guards(b.refutation); found {
		return b.aside(i18n.Compose("motif.guards", move, manOf(man)))
	}
	isNamesake := san(b.line[0]) == san(reply) // "e5 prevents e5" would puzzle
	if b.line.Prevents(b.refutation) && !b.branch(false).comesAnyway() && !isNamesake {
		return b.aside(i18n.Compose("motif.prevents", move, movesOf(b.refutation, 0)))
	}
	taken, found := takenBy(b.line[0])
	if found && reply.LastMove().From() == taken.Square && !motifs.IsRecapture(reply) {
		return b.aside(i18n.Compose("motif.takes_first", move, manOf(taken)))
	}
	return Reason{}
}

// rescue is a better move that saves a man which the bad move does not.
func (b branch) rescue() Reason {
	if !b.missed || takesPiece(b.line[0]) { // the man may still fall once the piece is taken back
		return Reason{}
	}
	saved, found := rescued(b.line[0])
	if alsoSaved, _ := rescued(b.played[0]); !found || alsoSaved == saved {
		return Reason{}
	}
	return b.aside(i18n.Compose("motif.saves", movesOf(b.line, 0), manOf(saved)))
}

// pawnBreak is one that only this line starts with.
func (b branch) pawnBreak() Reason {
	pawn, found := b.line.PawnBreak()
	if !found || b.comesAnyway() || b.pieceCount() <= fewPieces {
		return Reason{}
	}
	return b.aside(i18n.Compose("motif.attacks", movesOf(b.line, 0), manOf(pawn)))
}

// development is a better move that castles or brings a piece out, where the bad move does not.
func (b branch) development() Reason {
	sentence := developingSentence(b.line)
	if !b.missed || sentence == nil || developingSentence(b.played) != nil {
		return Reason{}
	}
	return b.aside(sentence)
}
