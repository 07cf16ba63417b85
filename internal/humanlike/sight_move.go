package humanlike

import (
	"cmp"
	"slices"

	"sixtyfour/internal/humanlike/network"
	"sixtyfour/rules"
)

// seenMove is what several features need to know of one move.
type seenMove struct {
	rules.Move
	from, to rules.Square
	role     int
	// oldAttacks and newAttacks are the moved piece's, before and after.
	oldAttacks, newAttacks rules.SquareSet
	threats                threats // after it
	// isSafe is set if the opponent wins nothing by taking the moved piece.
	isSafe bool
}

// describeMove needs s.after to be the position after the move.
func (s *Sight) describeMove(move rules.Move) network.Choice {
	m := seenMove{Move: move, from: move.From(), to: move.Lands(), threats: findThreats(&s.after)}
	m.role = roleIndex(s.before.At(m.from).Role())
	m.oldAttacks = s.before.At(m.from).Attacks(m.from, s.before.Occupied())
	m.newAttacks = s.after.At(m.to).Attacks(m.to, s.after.Occupied())

	start := len(s.features)
	s.add(queryTo.at(m.role, s.square(m.to)), queryFrom.at(m.role, s.square(m.from)))
	afterQuery := len(s.features)
	s.addExchange(&m)
	s.addPlaces(&m)
	s.addEnding(&m)
	s.addHanging(&m)
	s.addAttacks(&m)
	s.addPawns(&m)
	s.addLastMoves(&m)
	return network.Choice{Query: s.features[start:afterQuery], Features: s.features[afterQuery:]}
}

// addExchange says what the move takes, and what attacks and defends its two squares.
func (s *Sight) addExchange(m *seenMove) {
	before, after, occupied := &s.before, &s.after, s.after.Occupied()
	victim := before.Captured(m.Move).Role()
	loss := exchangeGain(after, m.to, s.enemy, after.At(m.to).Role().Value(), occupied)
	m.isSafe = loss == 0
	attackers, defenders := after.Attackers(m.to, s.enemy, occupied), after.Attackers(m.to, s.own, occupied)
	wasAttackedBy := s.threats.cheapestAttacker(m.from, s.enemy)
	s.add(
		takes.at(m.role, int(victim), flag(attackers != 0)),
		special.at(int(m.Promotion()), flag(m.IsCastling()), flag(m.IsEnPassant())),
		exchange.at(m.role, max(victim.Value()-loss+6, 0)),
		leaves.at(m.role, int(wasAttackedBy), flag(s.threats.all[s.own].Has(m.from)), flag(m.isSafe)),
		arrives.at(m.role, int(m.threats.cheapestAttacker(m.to, s.enemy)), attackers.Count(), defenders.Count()),
	)
}

// within lists, for each reach up to two, the other squares that lie so near to each square.
var within = func() (table [3][squares]rules.SquareSet) {
	for reach := range table {
		for a := range rules.NoSquare {
			for b := range rules.NoSquare {
				files, ranks := a.File()-b.File(), a.Rank()-b.Rank()
				if a != b && max(files, -files, ranks, -ranks) <= reach {
					table[reach][a] |= b.Set()
				}
			}
		}
	}
	return table
}()

// addPlaces says where the move goes, and what stands around it.
func (s *Sight) addPlaces(m *seenMove) {
	s.add(
		movesTo.at(m.role, s.square(m.to)),
		movesFrom.at(m.role, s.square(m.from)),
		movesBy.at(m.role, s.offset(m.from, m.to, 7)),
		toEnemyKing.at(m.role, s.offset(m.to, s.after.King(s.enemy), 7)),
		toOwnKing.at(s.offset(m.to, s.after.King(s.own), 7)),
	)
	for sq := range (within[2][m.to] & s.after.Occupied()).All() {
		s.add(nearTo.at(m.role, s.piece(s.after.At(sq)), s.offset(m.to, sq, 2)))
	}
	for sq := range (within[1][m.from] & s.before.Occupied()).All() {
		s.add(nearFrom.at(m.role, s.piece(s.before.At(sq)), s.offset(m.from, sq, 1)))
	}
}

// addEnding says whether the move checks, mates, stalemates or repeats.
func (s *Sight) addEnding(m *seenMove) {
	const fewMen = 6 // with more, a stalemate is too rare to look for
	king := s.after.King(s.enemy)
	checkers := s.after.Attackers(king, s.own, s.after.Occupied())
	if checkers != 0 || s.after.Side(s.enemy).Count() <= fewMen {
		var replies rules.MoveList
		s.after.LegalMoves(&replies)
		if count := len(replies.Moves()); count == 0 {
			s.add(ends.at(flag(checkers != 0), m.role))
		} else {
			kind := flag(checkers.Has(m.to)) + 2*flag(checkers&^m.to.Set() != 0)
			s.add(checks.at(m.role, kind, flag(m.isSafe), count-1))
		}
	}
	times := 0
	for _, hash := range s.earlier {
		times += flag(hash == s.after.Hash())
	}
	if times > 0 {
		s.add(repeats.at(times, 1+cmp.Compare(s.lead, 0)))
	}
}

// addHanging says which pieces the move puts in danger, and which it takes out of it.
func (s *Sight) addHanging(m *seenMove) {
	was, is := &s.threats.hanging, &m.threats.hanging
	s.add(
		ownHanging.at(int(biggest(&s.before, was[s.own])), int(biggest(&s.after, is[s.own]))),
		enemyHanging.at(int(biggest(&s.before, was[s.enemy])), int(biggest(&s.after, is[s.enemy])), flag(m.isSafe)),
		forks.at(m.role, (m.newAttacks&(is[s.enemy]|s.after.King(s.enemy).Set())).Count(), flag(m.isSafe)),
	)
	isNow := is[s.own] | is[s.enemy]
	changed := ((was[s.own] | was[s.enemy]) ^ isNow) & s.after.Occupied() &^ m.to.Set()
	for sq := range changed.All() {
		s.add(changes.at(s.piece(s.after.At(sq)), flag(isNow.Has(sq)), flag(m.newAttacks.Has(sq))))
	}
}

// addAttacks says what the moved piece attacks and defends, now and before.
func (s *Sight) addAttacks(m *seenMove) {
	after, occupied := &s.after, s.after.Occupied()
	hanging := s.threats.hanging[s.own] | m.threats.hanging[s.enemy]
	for sq := range (m.newAttacks & occupied).All() {
		s.add(touches.at(m.role, s.piece(after.At(sq)), flag(hanging.Has(sq)), flag(m.oldAttacks.Has(sq)), flag(m.isSafe)))
	}
	for sq := range (m.oldAttacks & occupied &^ m.newAttacks &^ m.to.Set()).All() {
		s.add(stopsToTouch.at(m.role, s.piece(after.At(sq)), flag(m.threats.all[s.enemy].Has(sq))))
	}
	if moved := after.At(m.to); moved.Role() >= rules.Bishop && moved.Role() <= rules.Queen {
		for front := range (m.newAttacks & occupied).All() {
			behind := moved.Attacks(m.to, occupied^front.Set()) &^ m.newAttacks & after.Side(s.enemy)
			if behind != 0 {
				slider := int(moved.Role() - rules.Bishop)
				s.add(xRays.at(slider, s.piece(after.At(front)), roleIndex(after.At(behind.First()).Role())))
			}
		}
	}
	free := ^after.Side(s.own) &^ m.threats.by[s.enemy][rules.Pawn]
	zone := within[1][after.King(s.enemy)]
	s.add(
		mobility.at(m.role, (m.oldAttacks&free).Count()/2, (m.newAttacks&free).Count()/2),
		kingZone.at(m.role, (m.newAttacks&zone).Count(), (m.threats.all[s.own]&zone).Count()),
	)
}

// addPawns says how the move's square stands to the pawns.
func (s *Sight) addPawns(m *seenMove) {
	const aFile rules.SquareSet = 0x0101010101010101
	own, enemy := s.after.Pieces(s.own, rules.Pawn)&^m.to.Set(), s.after.Pieces(s.enemy, rules.Pawn)
	file := aFile << m.to.File()
	var ahead rules.SquareSet
	for step := m.to.Set().Forward(s.own); step != 0; step = step.Forward(s.own) {
		ahead |= step
	}
	canBeChased := ahead.Beside()&enemy != 0
	s.add(pawnFile.at(m.role, flag(file&own != 0), flag(file&enemy != 0), flag(canBeChased)))
	if m.role == roleIndex(rules.Pawn) && !canBeChased && ahead&enemy == 0 {
		s.add(passedPawn.at(s.square(m.to)/8, flag(m.isSafe)))
	}
}

// addLastMoves says how the move answers the opponent's last, and goes on from the mover's own.
func (s *Sight) addLastMoves(m *seenMove) {
	occupied := s.before.Occupied()
	if s.last != rules.NoMove {
		last := s.last.Lands()
		wasAttacked := s.before.At(last).Attacks(last, occupied).Has(m.from)
		s.add(
			toLastMove.at(s.offset(m.to, last, 7)),
			fromLastMove.at(s.offset(m.from, last, 7)),
			answers.at(m.role, flag(m.to == last), flag(s.lastCaptured), flag(wasAttacked), flag(m.newAttacks.Has(last))),
		)
	}
	if s.ownLast[0] == rules.NoMove {
		return
	}
	own := s.ownLast[0].Lands()
	movedAgo, goesBack := len(s.ownLast), false
	for i, earlier := range slices.Backward(s.ownLast[:]) {
		if earlier != rules.NoMove && earlier.Lands() == m.from {
			movedAgo, goesBack = i, earlier.From() == m.to
		}
	}
	isSupported := s.before.Side(s.own).Has(own) && s.before.At(own).Attacks(own, occupied).Has(m.to)
	// A move that was not possible a move ago may be what the last moves were for.
	wasPossible := s.game.Before().Before().Position().IsLegal(m.Move)
	s.add(
		toOwnLast.at(s.offset(m.to, own, 7)),
		fromOwnLast.at(s.offset(m.from, own, 7)),
		continues.at(m.role, movedAgo, flag(goesBack), flag(isSupported), flag(wasPossible)),
	)
}
