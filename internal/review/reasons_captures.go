package review

import (
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file names what a line's first move takes. Its sentences do not claim that anything is won in the end.

// exchangeOf returns what a game's last move gains on its square.
func exchangeOf(game *rules.Game) int {
	return motifs.Exchange(game.Before().Position(), game.LastMove())
}

// takenBy returns the man that a game's last move takes, unless that is en passant.
func takenBy(game *rules.Game) (taken motifs.Man, found bool) {
	to := game.LastMove().To()
	taken = motifs.Man{Role: game.Before().Position().At(to).Role(), Square: to}
	return taken, motifs.IsCapture(game) && taken.Role != rules.NoRole
}

// capturedValue returns what the man is worth that a game's last move takes.
func capturedValue(game *rules.Game) int {
	return game.Before().Position().Captured(game.LastMove()).Role().Value()
}

func takesPiece(game *rules.Game) bool {
	taken, found := takenBy(game)
	return found && taken.Role != rules.Pawn
}

// takenAtOnce returns the man that the line's first move takes, if that is more than a trade, and if the other line
// does not start alike.
func (b branch) takenAtOnce() (taken motifs.Man, found bool) {
	first := b.line[0]
	taken, found = takenBy(first)
	if !found || b.isReplyInBoth() {
		return taken, false
	}
	isKeptPawn := taken.Role == rules.Pawn && len(b.line) > 1 && (exchangeOf(first) > 0 || !motifs.IsRecapture(b.line[1]))
	if exchangeOf(first) < aPiece && !isKeptPawn {
		return taken, false
	}
	if !b.missed {
		return taken, !motifs.IsRecapture(first)
	}
	takesAsMuch := exchangeOf(b.played[0]) >= exchangeOf(first)
	return taken, b.played[0].LastMove().To() != taken.Square && (!takesAsMuch || b.isMain())
}

// capture tells the line's first move, which takes a man.
func (b branch) capture(taken motifs.Man) Reason {
	return b.say(captureOf(b.line, taken), captureSentence(b.line, taken))
}

// takenPiece is one that the first move takes, though the other line loses it too or the line gives something back.
func (b branch) takenPiece() Reason {
	taken, found := b.takenAtOnce()
	if !found || taken.Role == rules.Pawn {
		return Reason{}
	}
	return b.capture(taken)
}

// discoveredCheck is one that takes a man.
func (b branch) discoveredCheck() Reason {
	taken, found := b.takenAtOnce()
	p := b.line[0].Position()
	checkers := p.Attackers(p.King(p.Turn()), b.side(), p.Occupied())
	if !found || checkers&^taken.Square.Set() == 0 {
		return Reason{}
	}
	m := captureOf(b.line, taken)
	m.Kind = motifs.DiscoveredAttack
	return b.withSequel(b.say(m, i18n.Compose("motif.takes_with_discovery", movesOf(b.line, 0), manOf(taken))))
}

// pawnWithTempo is a pawn that the first move takes with a check or an attack.
func (b branch) pawnWithTempo() Reason {
	taken, found := b.takenAtOnce()
	if !found || taken.Role != rules.Pawn || !b.line[0].Position().InCheck() && b.line.Attack().Kind == "" {
		return Reason{}
	}
	return b.withSequel(b.capture(taken))
}

// takenPawn is one that the first move takes, though that alone may not account for the change.
func (b branch) takenPawn() Reason {
	taken, found := b.takenAtOnce()
	if !found || b.comesAnyway() {
		return Reason{}
	}
	return b.withSequel(b.capture(taken))
}

func captureOf(line motifs.Line, taken motifs.Man) motifs.Motif {
	from := line[0].LastMove().From()
	return motifs.Motif{Kind: motifs.Capture, Targets: []motifs.Man{taken}, From: from, Prize: taken.Square.Set()}
}

// captureSentence also says what the capture attacks.
func captureSentence(line motifs.Line, taken motifs.Man) *i18n.Phrase {
	move, attack := movesOf(line, 0), line.Attack()
	if attack.Kind == motifs.Pin { // the first target may stand behind the one that is attacked
		attack.Targets = attack.Targets[len(attack.Targets)-1:]
	}
	switch {
	case line[0].Position().InCheck():
		return i18n.Compose("motif.takes_with_check", move, manOf(taken))
	case attack.Kind == "":
		return i18n.Compose("motif.takes", move, manOf(taken))
	case isUncovered(line, attack):
		return i18n.Compose("motif.takes_and_uncovers", move, manOf(taken), manOf(attack.Targets[0]))
	default:
		return i18n.Compose("motif.takes_and_attacks", move, manOf(taken), manOf(attack.Targets[0]))
	}
}
