package review

import (
	"sixtyfour/internal/engine"
	"sixtyfour/internal/i18n"
	"sixtyfour/rules"
)

// Kind is a kind of mistake. The zero value is one that has no plain reason.
type Kind string

// The kinds. Their values are stored.
const (
	GivesStalemate Kind = "stalemate"
	AllowsMate     Kind = "allows-mate"
	MissesMate     Kind = "misses-mate"
	LeavesHanging  Kind = "hanging"
	AllowsFork     Kind = "fork"
	AllowsPin      Kind = "pin"
	MissesMaterial Kind = "misses-material"
)

// Name names a kind as a habit, such as "Allowing a fork". It is nil for the zero value.
func (k Kind) Name() *i18n.Phrase {
	switch k {
	case GivesStalemate:
		return i18n.New("review.kind_stalemate")
	case AllowsMate:
		return i18n.New("review.kind_allows_mate")
	case MissesMate:
		return i18n.New("review.kind_misses_mate")
	case LeavesHanging:
		return i18n.New("review.kind_hanging_piece")
	case AllowsFork:
		return i18n.New("review.kind_allows_fork")
	case AllowsPin:
		return i18n.New("review.kind_allows_pin")
	case MissesMaterial:
		return i18n.New("review.kind_misses_material")
	default:
		return nil
	}
}

// Reason is why a move is bad. Each is given only if both the board and the engine's
// line confirm it.
type Reason struct {
	Kind Kind
	// Says is one plain sentence, or nil.
	Says *i18n.Phrase
}

// san returns a game's last move in SAN.
func san(game *rules.Game) string { return game.Before().Position().SAN(game.LastMove()) }

// explain finds the reason why a game's last move is bad. The scores are those before and
// after the move, each for the side that is then to move.
func explain(game *rules.Game, v *Verdict, before, after engine.Score) Reason {
	ownMate, _ := before.MateIn()
	theirMate, _ := after.MateIn()
	switch {
	case game.Outcome().Reason == rules.Stalemate:
		return Reason{GivesStalemate, i18n.New("review.gives_stalemate")}
	case len(v.Better) == 0:
		return Reason{}
	case theirMate > 0 && ownMate >= 0 && len(v.Refutation) > 0:
		return Reason{AllowsMate, i18n.New("review.allows_mate", san(v.Refutation[0]))}
	case ownMate > 0 && theirMate >= 0:
		return Reason{MissesMate, i18n.New("review.misses_mate", san(v.Better[0]))}
	}
	return explainMaterial(game, v)
}

// explainMaterial names what is lost or what is missed, whichever is more.
func explainMaterial(game *rules.Game, v *Verdict) Reason {
	start := game.Before().Position()
	played := settledGain(start, append([]*rules.Game{game}, v.Refutation...))
	better := settledGain(start, v.Better)
	missed := better - capturedValue(game.Before()) // a recapture wins nothing
	misses := missed >= 2 && played <= better-2
	loses := played < 0 && played < better && len(v.Refutation) > 0
	if loses && (!misses || -played >= missed) {
		for _, find := range []func([]*rules.Game) Reason{hanging, fork, pin} {
			if reason := find(v.Refutation); reason.Kind != "" {
				return reason
			}
		}
	}
	if misses {
		return Reason{MissesMaterial, i18n.New("review.misses_material", san(v.Better[0]))}
	}
	return Reason{}
}

// hanging gives a reason if the reply captures a piece, and gains more on that square than the
// mistake captured. A piece that is given for two pawns does not hang.
func hanging(line []*rules.Game) Reason {
	mistake := line[0].Before()
	p := mistake.Position()
	capture := line[0].LastMove()
	victim := p.At(capture.To())
	if p.Captured(capture) == rules.NoPiece || victim == rules.NoPiece {
		return Reason{}
	}
	loss := exchange(p, capture) - capturedValue(mistake)
	if loss < min(victim.Role().Value(), 2) {
		return Reason{}
	}
	return Reason{LeavesHanging, hangingPhrase(victim.Role(), capture.To().String(), san(line[0]))}
}

func hangingPhrase(role rules.Role, square, reply string) *i18n.Phrase {
	switch role {
	case rules.Pawn:
		return i18n.New("review.hangs_pawn", square, reply)
	case rules.Knight:
		return i18n.New("review.hangs_knight", square, reply)
	case rules.Bishop:
		return i18n.New("review.hangs_bishop", square, reply)
	case rules.Rook:
		return i18n.New("review.hangs_rook", square, reply)
	case rules.Queen:
		return i18n.New("review.hangs_queen", square, reply)
	default:
		return nil
	}
}

// fork gives a reason if the reply makes two new threats with one piece, and that piece then
// carries one of them out.
func fork(line []*rules.Game) Reason {
	m := line[0].LastMove()
	if len(line) < 3 || m.IsCastling() {
		return Reason{}
	}
	threatened := newThreats(line[0])
	answer, capture := line[1].LastMove(), line[2].LastMove()
	forkerTaken := answer.To() == m.To()
	targetMoved := answer.From() == capture.To()
	carriedOut := capture.From() == m.To() && threatened.Has(capture.To())
	if threatened.Count() < 2 || forkerTaken || targetMoved || !carriedOut {
		return Reason{}
	}
	return Reason{AllowsFork, i18n.New("review.allows_fork", san(line[0]))}
}

// newThreats returns the pieces that the last moved piece threatens, and did not attack before.
// A threat is an attack on the king, on a more valuable piece, or on one that is not defended.
func newThreats(game *rules.Game) (threatened rules.SquareSet) {
	before, p := game.Before().Position(), game.Position()
	m := game.LastMove()
	attacker := p.At(m.To())
	attackedBefore := before.At(m.From()).Attacks(m.From(), before.Occupied())
	attackedNow := attacker.Attacks(m.To(), p.Occupied()) & p.Side(p.Turn())
	for s := range (attackedNow &^ attackedBefore).All() {
		worthTaking := attacker.Role() != rules.King && isMoreValuable(p.At(s), attacker)
		undefended := p.Attackers(s, p.Turn(), p.Occupied()) == 0
		if worthTaking || undefended {
			threatened |= s.Set()
		}
	}
	return threatened
}

// pin gives a reason if a quiet reply pins a piece to the king or to a more valuable piece,
// the pin is new, and the pinned piece is lost.
func pin(line []*rules.Game) Reason {
	before, p := line[0].Before().Position(), line[0].Position()
	m := line[0].LastMove()
	if m.IsCastling() || capturedValue(line[0]) > 0 {
		return Reason{}
	}
	us := p.Turn()
	pinnable := p.Side(us) &^ p.King(us).Set() &^ p.Pieces(us, rules.Pawn)
	attacked := p.At(m.To()).Attacks(m.To(), p.Occupied())
	for front := range (attacked & pinnable).All() {
		back, pinned := behind(p, m.To(), front)
		for earlier := range before.Attackers(front, us.Other(), before.Occupied()).All() {
			if was, ok := behind(before, earlier, front); ok && was == back {
				pinned = false
			}
		}
		if pinned && isLost(m.To(), front, back, line[1:]) {
			return Reason{AllowsPin, i18n.New("review.allows_pin", san(line[0]))}
		}
	}
	return Reason{}
}

// behind returns the more valuable piece that the one in front shields from an attacker, if any.
func behind(p *rules.Position, attacker, front rules.Square) (back rules.Square, found bool) {
	piece := p.At(attacker)
	withFront := piece.Attacks(attacker, p.Occupied())
	withoutFront := piece.Attacks(attacker, p.Occupied()&^front.Set())
	shielded := withoutFront &^ withFront & p.Side(p.At(front).Color())
	return shielded.First(), shielded != 0 && isMoreValuable(p.At(shielded.First()), p.At(front))
}

func isMoreValuable(a, b rules.Piece) bool {
	return a.Role() == rules.King || a.Role().Value() > b.Role().Value()
}

// isLost reports whether a pinned piece is soon taken where it stands, before it has had
// a turn free to move, or else gives itself up for a cheaper pinner.
func isLost(pinner, front, back rules.Square, line []*rules.Game) bool {
	free := false
	for i := 0; i+1 < min(len(line), 6) && !free; i += 2 {
		p := line[i].Before().Position()
		ours, theirs := line[i].LastMove(), line[i+1].LastMove()
		switch {
		case ours.To() == pinner:
			return ours.From() == front && theirs.To() == pinner && isMoreValuable(p.At(front), p.At(pinner))
		case ours.From() == front:
			return false
		case theirs.To() == front:
			return exchange(line[i].Position(), theirs) > 0
		}
		free = ours.From() == back || theirs.From() == pinner
	}
	return false
}
