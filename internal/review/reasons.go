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

// Name says a kind as a habit.
func (k Kind) Name() *i18n.Phrase {
	return map[Kind]*i18n.Phrase{
		GivesStalemate: i18n.New("Giving stalemate"), AllowsMate: i18n.New("Allowing a mate"), MissesMate: i18n.New("Missing a mate"),
		LeavesHanging: i18n.New("Leaving a piece hanging"), AllowsFork: i18n.New("Allowing a fork"), AllowsPin: i18n.New("Allowing a pin"),
		MissesMaterial: i18n.New("Missing a win of material"),
	}[k]
}

// Reason is why a move is bad. Each is given only if both the board and the engine's
// line bear it out.
type Reason struct {
	Kind Kind
	// Says is one plain sentence, or nil.
	Says *i18n.Phrase
}

func san(stage *rules.Game) string { return stage.Before().Position().SAN(stage.LastMove()) }

// explain is given each score for the side to move.
func explain(stage *rules.Game, v *Verdict, before, after engine.Score) Reason {
	ownMate, _ := before.MateIn()
	theirMate, _ := after.MateIn()
	switch {
	case stage.Outcome().Reason == rules.Stalemate:
		return Reason{GivesStalemate, i18n.New("This is stalemate, and so a draw.")}
	case len(v.Better) == 0:
		return Reason{}
	case theirMate > 0 && ownMate >= 0 && len(v.Refutation) > 0:
		return Reason{AllowsMate, i18n.New("This allows a mate, with {1}.", san(v.Refutation[0]))}
	case ownMate > 0 && theirMate >= 0:
		return Reason{MissesMate, i18n.New("This misses a mate, with {1}.", san(v.Better[0]))}
	}
	return explainMaterial(stage, v)
}

// explainMaterial names what is lost or what is missed, whichever is more.
func explainMaterial(stage *rules.Game, v *Verdict) Reason {
	start := stage.Before().Position()
	played, better := settledGain(start, append([]*rules.Game{stage}, v.Refutation...)), settledGain(start, v.Better)
	missed := better - taken(stage.Before()) // taking back wins nothing
	misses := missed >= 2 && played <= better-2
	if played < 0 && played < better && len(v.Refutation) > 0 && (!misses || -played >= missed) {
		for _, find := range []func([]*rules.Game) Reason{hanging, fork, pin} {
			if reason := find(v.Refutation); reason.Kind != "" {
				return reason
			}
		}
	}
	if misses {
		return Reason{MissesMaterial, i18n.New("This misses {1}, which wins material.", san(v.Better[0]))}
	}
	return Reason{}
}

// hanging holds if the reply takes a man, and gains more on that square than the move took.
// A piece that goes for two pawns does not hang.
func hanging(line []*rules.Game) Reason {
	mistake, take := line[0].Before(), line[0].LastMove()
	p := mistake.Position()
	victim := p.At(take.To())
	if p.Captured(take) == rules.NoPiece || victim == rules.NoPiece || exchange(p, take)-taken(mistake) < min(worth[victim.Role()], 2) {
		return Reason{}
	}
	square, reply := take.To().String(), san(line[0])
	return Reason{LeavesHanging, map[rules.Role]*i18n.Phrase{
		rules.Pawn:   i18n.New("This leaves the pawn on {1} hanging, to {2}.", square, reply),
		rules.Knight: i18n.New("This leaves the knight on {1} hanging, to {2}.", square, reply),
		rules.Bishop: i18n.New("This leaves the bishop on {1} hanging, to {2}.", square, reply),
		rules.Rook:   i18n.New("This leaves the rook on {1} hanging, to {2}.", square, reply),
		rules.Queen:  i18n.New("This leaves the queen on {1} hanging, to {2}.", square, reply),
	}[victim.Role()]}
}

// fork holds if the reply makes two new threats with one man, who then carries one out.
func fork(line []*rules.Game) Reason {
	before, p, m := line[0].Before().Position(), line[0].Position(), line[0].LastMove()
	if len(line) < 3 || m.IsCastling() {
		return Reason{}
	}
	forker := p.At(m.To())
	var prongs rules.SquareSet
	for s := range (forker.Attacks(m.To(), p.Occupied()) & p.Side(p.Turn()) &^ before.At(m.From()).Attacks(m.From(), before.Occupied())).All() {
		if role := p.At(s).Role(); role == rules.King || worth[role] > worth[forker.Role()] && forker.Role() != rules.King || p.Attackers(s, p.Turn(), p.Occupied()) == 0 {
			prongs |= s.Set()
		}
	}
	if take := line[2].LastMove(); prongs.Count() < 2 || line[1].LastMove().To() == m.To() || take.From() != m.To() || !prongs.Has(take.To()) || line[1].LastMove().From() == take.To() {
		return Reason{}
	}
	return Reason{AllowsFork, i18n.New("This allows a fork, with {1}.", san(line[0]))}
}

// pin holds if a quiet reply newly pins a piece to the king or to a dearer one, and the
// pin costs that piece.
func pin(line []*rules.Game) Reason {
	before, p, m := line[0].Before().Position(), line[0].Position(), line[0].LastMove()
	if m.IsCastling() || taken(line[0]) > 0 {
		return Reason{}
	}
	us := p.Turn()
	for front := range (p.At(m.To()).Attacks(m.To(), p.Occupied()) & p.Side(us) &^ p.King(us).Set() &^ p.Pieces(us, rules.Pawn)).All() {
		back, pinned := behind(p, m.To(), front)
		for earlier := range before.Attackers(front, us.Other(), before.Occupied()).All() {
			if was, ok := behind(before, earlier, front); ok && was == back {
				pinned = false
			}
		}
		if pinned && isLost(m.To(), front, back, line[1:]) {
			return Reason{AllowsPin, i18n.New("This allows a pin, with {1}.", san(line[0]))}
		}
	}
	return Reason{}
}

// behind returns the dearer man that the one in front shields from an attacker, if any.
func behind(p *rules.Position, attacker, front rules.Square) (back rules.Square, found bool) {
	man := p.At(attacker)
	beyond := man.Attacks(attacker, p.Occupied()&^front.Set()) &^ man.Attacks(attacker, p.Occupied()) & p.Side(p.At(front).Color())
	return beyond.First(), beyond != 0 && isDearer(p.At(beyond.First()), p.At(front))
}

func isDearer(a, b rules.Piece) bool {
	return a.Role() == rules.King || worth[a.Role()] > worth[b.Role()]
}

// isLost reports whether a pinned piece is soon taken where it stands, before it has had
// a turn free to move, or else gives itself up for a cheaper pinner.
func isLost(pinner, front, back rules.Square, line []*rules.Game) bool {
	free := false
	for i := 0; i+1 < min(len(line), 6) && !free; i += 2 {
		p, ours, theirs := line[i].Before().Position(), line[i].LastMove(), line[i+1].LastMove()
		switch {
		case ours.To() == pinner:
			return ours.From() == front && theirs.To() == pinner && isDearer(p.At(front), p.At(pinner))
		case ours.From() == front:
			return false
		case theirs.To() == front:
			return exchange(line[i].Position(), theirs) > 0
		}
		free = ours.From() == back || theirs.From() == pinner
	}
	return false
}
