package engine

import (
	"slices"

	"sixtyfour/rules"
)

// stage is a step of the picker. The steps run in this order.
type stage uint8

const (
	hashMoveStage stage = iota
	makeNoisy
	goodNoisy
	killerStage
	makeQuiet
	quiet
	badNoisy
	finished
)

// rankedMove has a move's rank in its upper bits, then its place in a list, and then the move.
type rankedMove int64

func newRankedMove(rank, place int, m rules.Move) rankedMove {
	return rankedMove(rank)<<24 | rankedMove(place)<<16 | rankedMove(m)
}

func (r rankedMove) place() uint8 { return uint8(r >> 16) }

// picker hands out a node's moves, the likeliest first, and generates each kind
// only when it is reached.
type picker struct {
	stage     stage
	hashMove  rules.Move
	noisyOnly bool // also leaves out captures that lose material
	skipQuiet bool
	killer    rules.Move // is tried before the other quiet moves are generated
	// onlyChecks leaves out the quiet moves that give no check. leftOutQuiet tells whether there were any.
	onlyChecks, leftOutQuiet bool

	list        rules.MoveList
	left        []rankedMove // the part of ranked that has not been handed out
	ranked      [256]rankedMove
	losing      [256]rules.Move // the noisy moves that lose material, kept for last
	losingCount int
	losingGiven int
}

func (pk *picker) start(hashMove rules.Move, noisyOnly bool) {
	pk.stage = hashMoveStage
	pk.hashMove, pk.killer = hashMove, rules.NoMove
	pk.onlyChecks, pk.leftOutQuiet = false, false
	pk.noisyOnly, pk.skipQuiet = noisyOnly, noisyOnly
	pk.losingCount, pk.losingGiven = 0, 0
}

// next returns NoMove when there are no more.
func (pk *picker) next(w *worker, ply int) rules.Move {
	for {
		var m rules.Move
		switch pk.stage {
		case hashMoveStage:
			m = pk.nextHashMove(&w.position)
		case makeNoisy:
			pk.rankNoisy(w, ply)
		case goodNoisy:
			m = pk.nextGoodNoisy(w, ply)
		case killerStage:
			m = pk.nextKiller(&w.position)
		case makeQuiet:
			pk.rankQuiet(w, ply)
		case quiet:
			m = pk.nextQuiet()
		case badNoisy:
			if pk.losingGiven < pk.losingCount && !pk.noisyOnly {
				m = pk.losing[pk.losingGiven]
				pk.losingGiven++
			}
		default:
			return rules.NoMove
		}
		if m != rules.NoMove {
			return m
		}
		pk.stage++
	}
}

// nextHashMove ends its stage if it has a move to hand out, and so does nextKiller.
func (pk *picker) nextHashMove(p *rules.Position) rules.Move {
	if pk.hashMove != rules.NoMove && (!pk.noisyOnly || isNoisy(p, pk.hashMove)) && p.IsLegal(pk.hashMove) {
		pk.stage++
	} else {
		pk.hashMove = rules.NoMove
	}
	return pk.hashMove
}

func (pk *picker) nextKiller(p *rules.Position) rules.Move {
	isWanted := pk.killer != rules.NoMove && pk.killer != pk.hashMove && !pk.skipQuiet && !pk.onlyChecks
	if isWanted && !isNoisy(p, pk.killer) && p.IsLegal(pk.killer) {
		pk.stage++
	} else {
		pk.killer = rules.NoMove
	}
	return pk.killer
}

func (pk *picker) rankNoisy(w *worker, ply int) {
	pk.left = nil
	if !w.frame(ply).mayBeNoisy {
		return
	}
	w.position.NoisyMoves(&pk.list)
	moves := pk.list.Moves()
	left := pk.ranked[:len(moves)]
	for i, m := range moves {
		gain := seeValue[w.position.Captured(m).Role()] + seeValue[m.Promotion()&7]
		attacker := w.position.At(m.From()).Role()
		left[i] = newRankedMove(victimRank*gain+int(*w.captureMerit(ply, m))/2-int(attacker), i, m)
	}
	pk.left = left
}

func (pk *picker) rankQuiet(w *worker, ply int) {
	if pk.skipQuiet {
		return
	}
	p, f := &w.position, w.frame(ply)
	p.QuietMoves(&pk.list)
	moves, checks := pk.list.Moves(), checkingSquares(p)
	if pk.onlyChecks {
		all := len(moves)
		moves = slices.DeleteFunc(moves, func(m rules.Move) bool { return !checks[p.At(m.From()).Role()].Has(m.To()) })
		pk.leftOutQuiet = len(moves) < all
	}
	left := pk.ranked[:len(moves)]
	reply, followUp, plan := w.frame(ply-1).continuation, w.frame(ply-2).continuation, w.frame(ply-4).continuation
	plain, attacked := &w.history.quiet[p.Turn()&1], f.attacked
	danger := &w.evaluator.Visit(p, ply).Attacks[p.Turn().Other()&1].ByCheaper
	for i, m := range moves {
		piece, from, to := p.At(m.From())&15, m.From(), m.To()
		rank := int(plain[dangerOf(m, attacked)][m&0xFFF]) + int(reply[piece][to]) + int(followUp[piece][to])
		rank += int(plan[piece][to]>>1) + checkRank*int(checks[piece.Role()]>>to&1)
		if cheaper := danger[piece.Role()]; cheaper != 0 {
			rank += escapeRank*int(cheaper>>from&1) - intoDangerRank*int(cheaper>>to&1)
		}
		left[i] = newRankedMove(rank, i, m)
	}
	pk.left = left
}

// checkingSquares returns, by role, where a piece of the side to move would give check.
func checkingSquares(p *rules.Position) (squares [8]rules.SquareSet) {
	them := p.Turn().Other()
	for r := rules.Pawn; r <= rules.Rook; r++ {
		squares[r] = r.Of(them).Attacks(p.King(them), p.Occupied())
	}
	squares[rules.Queen] = squares[rules.Bishop] | squares[rules.Rook]
	return squares
}

// checksDirectly reports whether the moved piece itself attacks the enemy king.
func checksDirectly(p *rules.Position, m rules.Move) bool {
	return p.At(m.From()).Attacks(m.To(), p.Occupied()).Has(p.King(p.Turn().Other()))
}

func (pk *picker) nextGoodNoisy(w *worker, ply int) rules.Move {
	for {
		m := pk.best()
		if m == rules.NoMove {
			return m
		}
		underpromotes := m.Promotion() != rules.NoRole && m.Promotion() != rules.Queen
		mayLose := goodCapturePerMerit * int(*w.captureMerit(ply, m)) / maxMerit
		if pk.noisyOnly {
			mayLose = max(mayLose, 0)
		}
		if !underpromotes && gainsAtLeast(&w.position, m, -mayLose) {
			return m
		}
		pk.losing[uint8(pk.losingCount)] = m
		pk.losingCount++
	}
}

// nextQuiet passes over the killer, which has had its turn.
func (pk *picker) nextQuiet() rules.Move {
	if pk.skipQuiet {
		return rules.NoMove
	}
	if m := pk.best(); m != pk.killer {
		return m
	}
	return pk.best()
}

// best takes the highest-ranked move out of those left.
func (pk *picker) best() rules.Move {
	for len(pk.left) > 0 {
		left := pk.left
		last := left[len(left)-1]
		top := last
		for i := 1; i < len(left); i += 2 { // two at a time, and with no branch
			top = max(top, max(left[i-1], left[i]))
		}
		pk.ranked[top.place()] = last&^(255<<16) | top&(255<<16)
		pk.left = left[:len(left)-1]
		if m := rules.Move(top); m != pk.hashMove {
			return m
		}
	}
	return rules.NoMove
}
