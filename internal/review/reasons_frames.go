package review

import (
	"slices"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
)

// This file puts a motif's sentence into one about the bad move.

func reasonFor(line motifs.Line, m motifs.Motif, missed bool) Reason {
	if m.Kind == "" {
		return Reason{}
	}
	m = line.WithFailedCapture(m)
	return reasonThatSays(sentenceOf(line, m), line, m, missed)
}

func reasonThatSays(sentence *i18n.Phrase, line motifs.Line, m motifs.Motif, missed bool) Reason {
	says := reasonSentence(line, m, missed, sentence)
	r := Reason{Kind: kindOf(m.Kind, missed), Says: says, Motif: m, Line: line, sentence: sentence, told: m.Ply}
	if m.ClaimsWin() || m.Kind == motifs.KingHunt {
		r.told = m.End
	}
	return r
}

// reasonSentence puts what the move allows or misses before the sentence about it.
func reasonSentence(line motifs.Line, m motifs.Motif, missed bool, sentence *i18n.Phrase) *i18n.Phrase {
	isStrongMove := slices.Contains([]motifs.Kind{motifs.Tempo, motifs.Capture, motifs.WeakPawns}, m.Kind)
	switch {
	case missed && isStrongMove:
		return i18n.Compose("reason.strong_move", sentence)
	case missed:
		return i18n.Compose("reason.misses", nounOf(m.Kind), sentence)
	case m.Kind == motifs.FreePiece && m.End < longestSpelt && line.IsForcedUntil(m.End):
		return i18n.Compose("reason.hangs", manOf(m.Targets[0]), movesOf(line, m.End))
	case m.Kind == motifs.WeakPawns:
		return i18n.Compose("reason.spoils_pawns", sentence)
	case isStrongMove:
		return i18n.Compose("reason.strong_reply", sentence)
	case m.Kind == motifs.BadTrade:
		return i18n.Compose("reason.bad_trade", sentence)
	case m.Kind == motifs.WinsMaterial || m.Kind == motifs.FreePiece:
		return i18n.Compose("reason.loses_material", sentence)
	default:
		return i18n.Compose("reason.allows", nounOf(m.Kind), sentence)
	}
}

// besideSentence tells a reason after that of the other line.
func besideSentence(r *Reason) *i18n.Phrase {
	if r.Kind.IsMiss() {
		return i18n.Compose("reason.instead", r.sentence)
	}
	return i18n.Compose("reason.as_played", r.sentence)
}
