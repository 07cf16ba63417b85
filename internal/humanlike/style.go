package humanlike

import (
	"cmp"
	"slices"
	"strings"

	"sixtyfour/rules"
)

// Habit is a kind of move that an opponent likes.
type Habit string

// The habits.
const (
	NoHabit      Habit = ""
	PushesPawns  Habit = "pawns"
	MovesQueen   Habit = "queen"
	MovesKnights Habit = "knights"
	GivesChecks  Habit = "checks"
	AttacksKing  Habit = "attack"  // aims its men at the squares around the other king
	Trades       Habit = "trades"  // takes a piece of the same value
	GuardsKing   Habit = "caution" // castles, and keeps pieces near its king
	GrabsPawns   Habit = "greed"
	TakesCentre  Habit = "centre"
)

// Shows reports whether a legal move is of the habit's kind.
func (h Habit) Shows(p *rules.Position, m rules.Move) bool {
	role, victim, to := p.At(m.From()).Role(), p.Captured(m).Role(), m.Lands()
	switch h {
	case PushesPawns:
		return role == rules.Pawn && victim == rules.NoRole
	case MovesQueen:
		return role == rules.Queen
	case MovesKnights:
		return role == rules.Knight
	case GivesChecks:
		after, _ := p.Play(m)
		return after.InCheck()
	case AttacksKing:
		return role != rules.King && aimsAtKing(p, m)
	case Trades:
		return victim > rules.Pawn && victim.Value() == role.Value()
	case GuardsKing:
		return m.IsCastling() || isPiece(role) && distance(to, p.King(p.Turn())) <= 2
	case GrabsPawns:
		return victim == rules.Pawn
	case TakesCentre:
		const c3ToF6 rules.SquareSet = 0x00003C3C3C3C0000
		return c3ToF6.Has(to)
	default:
		return false
	}
}

func isPiece(role rules.Role) bool { return role != rules.Pawn && role != rules.King }

// aimsAtKing reports whether a man moves to where it attacks more squares around the other king than it did.
func aimsAtKing(p *rules.Position, m rules.Move) bool {
	man, king := p.At(m.From()), p.King(p.Turn().Other())
	around := p.At(king).Attacks(king, 0)
	return (man.Attacks(m.Lands(), p.Occupied()) & around).Count() > (man.Attacks(m.From(), p.Occupied()) & around).Count()
}

// distance is the number of king moves between two squares.
func distance(a, b rules.Square) int {
	files, ranks := a.File()-b.File(), a.Rank()-b.Rank()
	return max(files, -files, ranks, -ranks)
}

// Style is what makes an opponent differ from others of their rating. The zero value is none.
type Style struct {
	Habit Habit
	// Openings are favourite lines from the start, in SAN with spaces between the moves, for each colour.
	Openings [2][]string
}

const (
	// habitWeight multiplies the chance of a habit's moves, if they are plausible anyway.
	// A habit so decides between sensible moves, and costs little strength.
	habitWeight, plausible = 2.5, 0.04
	// openingShare is how often a favourite line is followed at each move. Other games stay varied.
	openingShare = 0.7
)

func (s Style) apply(game *rules.Game, candidates []Candidate) {
	likeliest := slices.MaxFunc(candidates, func(a, b Candidate) int { return cmp.Compare(a.Chance, b.Chance) })
	for i, c := range candidates {
		if c.Chance >= min(plausible, likeliest.Chance/3) && s.Habit.Shows(game.Position(), c.Move) {
			candidates[i].Chance *= habitWeight
		}
	}
	normalize(candidates)
	favourites := s.favouriteMoves(game)
	if len(favourites) == 0 {
		return
	}
	for i, c := range candidates {
		candidates[i].Chance *= 1 - openingShare
		if slices.Contains(favourites, c.Move) {
			candidates[i].Chance += openingShare / float64(len(favourites))
		}
	}
}

// favouriteMoves returns the moves by which the side to move's openings go on from the position.
func (s Style) favouriteMoves(game *rules.Game) (moves []rules.Move) {
	position := game.Position()
	for _, line := range s.Openings[position.Turn()] {
		at := rules.NewGame(rules.Start())
		for text := range strings.FieldsSeq(line) {
			next, err := at.PlayText(text)
			if err != nil {
				break
			}
			if at.Position().Hash() == position.Hash() && !slices.Contains(moves, next.LastMove()) {
				moves = append(moves, next.LastMove())
			}
			at = next
		}
	}
	return moves
}
