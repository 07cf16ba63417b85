package review

import (
	"strings"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
)

// Kind is a kind of mistake. The zero value is one that has no plain reason. The values are stored.
//
// Most are made from a motif: its own value if the move allows it, and "misses-" before that if the move misses it.
type Kind string

// The kinds that are not made that way, or that other code asks for.
const (
	GivesStalemate Kind = "stalemate"
	AllowsMate     Kind = "allows-mate"
	MissesMate     Kind = "misses-mate"
	SpoilsEnding   Kind = "won-ending"
	LosesEnding    Kind = "lost-ending" // only in stored exercises
	WrongRecapture Kind = "wrong-recapture"
	Retreats       Kind = "retreat"    // only in stored exercises
	PoorTrade      Kind = "poor-trade" // an even one that helps the other side
	LeavesHanging       = Kind(motifs.FreePiece)
	AllowsFork          = Kind(motifs.Fork)
	AllowsPin           = Kind(motifs.Pin)
)

const missesPrefix = "misses-"

func kindOf(motif motifs.Kind, missed bool) Kind {
	switch {
	case missed:
		return missesPrefix + Kind(motif)
	case motif == motifs.Mate:
		return AllowsMate
	default:
		return Kind(motif)
	}
}

// IsMiss reports whether the mistake is to pass up a chance, so that its reason gives the better move away.
func (k Kind) IsMiss() bool {
	return strings.HasPrefix(string(k), missesPrefix) || k == SpoilsEnding || k == LosesEnding || k == WrongRecapture
}

// Motif returns what the mistake allows or misses.
func (k Kind) Motif() motifs.Kind {
	if k == AllowsMate {
		return motifs.Mate
	}
	return motifs.Kind(strings.TrimPrefix(string(k), missesPrefix))
}

// Name names a kind as a habit, such as "Allowing a fork". It is nil for the zero value.
func (k Kind) Name() *i18n.Phrase {
	switch noun := nounOf(k.Motif()); {
	case k == GivesStalemate:
		return i18n.New("review.kind_stalemate")
	case k == LeavesHanging:
		return i18n.New("review.kind_hanging_piece")
	case k == SpoilsEnding:
		return i18n.New("review.kind_spoils_ending")
	case k == LosesEnding:
		return i18n.New("review.kind_loses_ending")
	case k == WrongRecapture:
		return i18n.New("review.kind_wrong_recapture")
	case k == Retreats:
		return i18n.New("review.kind_retreats")
	case k == PoorTrade:
		return i18n.New("review.kind_poor_trade")
	case noun == nil:
		return nil
	case k.IsMiss():
		return i18n.Compose("review.kind_misses", noun)
	default:
		return i18n.Compose("review.kind_allows", noun)
	}
}
