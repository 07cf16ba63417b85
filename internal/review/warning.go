package review

import (
	"context"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// Warning is what a coach says before a blunder stands. It names no better move.
type Warning struct {
	// Says is one sentence, without notation.
	Says *i18n.Phrase
	// Threat is the reply that punishes the move. It is NoMove if the move only lets something go.
	Threat rules.Move
}

// Warn checks a game's last move. It returns nil unless that is a blunder, or gives away a mate or a piece
// in a game that is so one-sided that the winning chance hardly changes.
func Warn(ctx context.Context, e Searcher, game *rules.Game) *Warning {
	var v Verdict
	// Most moves pass the quick search. A warning has the deeper one behind it.
	for _, budget := range []uint64{quickNodes / 2, deepNodes / 2} {
		after := evaluate(ctx, e, game, budget)
		before := evaluate(ctx, e, game.Before(), budget)
		v = Verdict{Drop: drop(game, before, after), Better: before.Follow(game.Before()), Refutation: after.Follow(game)}
		v.Mark = markOf(game, before, after)
		v.Reason = explain(game, &v, before, after)
		if ctx.Err() != nil || isBest(game, before) || !deservesWarning(&v, before.Score, after.Score) {
			return nil
		}
	}
	return warningFor(&v)
}

// deservesWarning is given the scores before and after the move, each for the side that is then to move.
func deservesWarning(v *Verdict, before, after engine.Score) bool {
	const leastLoss, longestWarnedMate = 180, 2 // centipawns, and moves
	theirMate, _ := after.MateIn()
	switch {
	case v.Drop >= blunderDrop:
		return true
	case theirMate > 0:
		return theirMate <= longestWarnedMate && allowedMate(before, -after) > 0
	default:
		return losesManAtOnce(&v.Reason) && winsPiece(v.Reason.Motif) && before+after >= leastLoss
	}
}

func warningFor(v *Verdict) *Warning {
	if len(v.Refutation) == 0 { // the move ends the game
		if v.Reason.Kind == GivesStalemate {
			return &Warning{Says: i18n.New("coach.stalemate")}
		}
		return &Warning{Says: i18n.New("coach.draw")}
	}
	threat := v.Refutation[0].LastMove()
	switch reason := &v.Reason; {
	case reason.Kind.IsMiss() && reason.Motif.Kind.IsMate():
		return &Warning{Says: i18n.New("coach.misses_mate")}
	case reason.Kind.IsMiss():
		return &Warning{Says: i18n.New("coach.misses_something")}
	case reason.Motif.Kind.IsMate():
		return &Warning{i18n.New("coach.allows_mate"), threat}
	case losesManAtOnce(reason):
		man := reason.Motif.Targets[0]
		return &Warning{CanBeTaken(man.Role, man.Square), reason.Line[0].LastMove()}
	case reason.Motif.Kind == motifs.WinsMaterial:
		return &Warning{i18n.New("coach.loses_material"), threat}
	case nounOf(reason.Motif.Kind) != nil:
		return &Warning{i18n.Compose("coach.allows", nounOf(reason.Motif.Kind)), threat}
	default:
		return &Warning{i18n.New("coach.strong_reply"), threat}
	}
}

// losesManAtOnce reports whether the man that is lost can be taken at once.
func losesManAtOnce(r *Reason) bool {
	m := &r.Motif
	takesMan := m.Kind == motifs.FreePiece || m.Kind == motifs.Capture || len(m.Won) > 0
	return !r.Kind.IsMiss() && takesMan && len(m.Targets) == 1 && m.End == 0
}

// CanBeTaken says so of one of the player's men other than the king.
func CanBeTaken(role rules.Role, on rules.Square) *i18n.Phrase {
	switch square := on.String(); role {
	case rules.Pawn:
		return i18n.New("coach.hangs_pawn", square)
	case rules.Knight:
		return i18n.New("coach.hangs_knight", square)
	case rules.Bishop:
		return i18n.New("coach.hangs_bishop", square)
	case rules.Rook:
		return i18n.New("coach.hangs_rook", square)
	default:
		return i18n.New("coach.hangs_queen", square)
	}
}
