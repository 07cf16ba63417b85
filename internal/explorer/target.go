package explorer

import "sixtyfour/rules"

// homeRanks has the squares on which each side's pawns begin.
var homeRanks = [2]rules.SquareSet{0xFF << 8, 0xFF << 48}

// mostStarts bounds the start positions that one search remembers. It is more than Chess960 has.
const mostStarts = 1024

// starts reads the start positions of games, and remembers them.
type starts struct {
	usual rules.Position
	byFEN map[string]*rules.Position
}

func newStarts() starts { return starts{rules.Start(), map[string]*rules.Position{}} }

// of returns nil if the game's start is not valid. The position must not be changed.
func (s *starts) of(game *entry) *rules.Position {
	if len(game.start) == 0 {
		return &s.usual
	}
	if known, ok := s.byFEN[string(game.start)]; ok {
		return known
	}
	start, err := rules.ParseFEN(string(game.start))
	if err != nil {
		return nil
	}
	if len(s.byFEN) < mostStarts {
		s.byFEN[string(game.start)] = &start
	}
	return &start
}

// target is a position that is looked for in games.
type target struct {
	hash      uint64
	board     [64]rules.Piece
	structure structure
	pieces    [2]int             // how many each side has
	homePawns [2]rules.SquareSet // those that have not moved
	starts    starts
}

func newTarget(p *rules.Position) *target {
	t := &target{hash: p.Hash(), board: p.Board(), structure: structureOf(p), starts: newStarts()}
	for _, side := range rules.Colors {
		t.pieces[side] = p.Side(side).Count()
		t.homePawns[side] = p.Pieces(side, rules.Pawn) & homeRanks[side]
	}
	return t
}

// firstVisit plays a game until it reaches the target, or no longer can.
func (t *target) firstVisit(game *entry) (ply int, found bool) {
	if !game.structures.mayHave(t.structure) {
		return 0, false
	}
	start := t.starts.of(game)
	if start == nil {
		return 0, false
	}
	position := *start
	for ; position.Hash() != t.hash || position.Board() != t.board; ply++ {
		if ply == game.moves.count() || t.isOutOfReach(&position) {
			return 0, false
		}
		play(&position, game.moves.at(ply))
	}
	return ply, true
}

// isOutOfReach relies on two rules: a piece that is taken never comes back, and neither does a pawn to its home.
func (t *target) isOutOfReach(p *rules.Position) bool {
	moved := t.homePawns[rules.White]&^p.Pieces(rules.White, rules.Pawn) |
		t.homePawns[rules.Black]&^p.Pieces(rules.Black, rules.Pawn)
	return moved != 0 ||
		p.Side(rules.White).Count() < t.pieces[rules.White] || p.Side(rules.Black).Count() < t.pieces[rules.Black]
}

// play makes a move that was checked when the index was built. NoMove is a null move.
func play(p *rules.Position, m rules.Move) {
	var undo rules.Undo
	if m == rules.NoMove {
		p.PassUnchecked(&undo)
	} else {
		p.MakeUnchecked(m, &undo)
	}
}
