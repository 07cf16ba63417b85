package rules

import "strings"

// notation is a move as it was written, before a position gives it meaning.
type notation struct {
	castles, kingside bool

	role      Role      // NoRole for coordinates, which fit any piece
	from      SquareSet // the squares that the text allows
	to        Square
	promotion Role
}

// ParseMove reads a legal move in SAN ("Nf3", "exd8=Q+", "O-O"), long algebraic
// notation ("Ng1-f3") or coordinates ("g1f3"). Needless detail is accepted, and
// capture, check and comment marks are not held against the move. The error is
// a [*MoveError].
func (p *Position) ParseMove(text string) (Move, error) {
	n, ok := parseNotation(text)
	if !ok {
		return NoMove, &MoveError{Text: text, Kind: ErrMalformed}
	}
	from, to := p.squaresOf(n)
	if m := p.obviousMove(from, n.to); m != NoMove && !n.castles && n.promotion == NoRole {
		return m, nil
	}
	return p.matchingMove(n, from, to, text)
}

// FindMove returns the legal move between two squares, as a board on a screen reports them. The promotion is
// NoRole unless a pawn reaches the last rank. To castle, move the king onto its rook, or two or more squares
// to where it lands.
//
// The error is a [*MoveError]. A promotion without a role is an [ErrAmbiguous], so the caller knows when to ask
// the player. A square or a role that does not exist is an [ErrMalformed].
func (p *Position) FindMove(from, to Square, promotion Role) (Move, error) {
	if from >= NoSquare || to >= NoSquare || promotion > King {
		return NoMove, &MoveError{Text: from.String() + to.String(), Kind: ErrMalformed}
	}
	n := notation{from: from.Set(), to: to, promotion: promotion}
	starts, ends := p.squaresOf(n)
	return p.matchingMove(n, starts, ends, coordinates(from, to, promotion))
}

// matchingMove returns the one legal move that fits the notation and its squares. An error quotes the text.
func (p *Position) matchingMove(n notation, from, to SquareSet, text string) (Move, error) {
	var l MoveList
	p.generate(&l, from, to, to)
	matches := l.moves[:0]
	for _, m := range l.Moves() {
		if n.fits(m) {
			matches = append(matches, m)
		}
	}
	switch len(matches) {
	case 1:
		return matches[0], nil
	case 0:
		return NoMove, &MoveError{Text: text, Kind: ErrIllegal, Obstacle: p.obstacleTo(n, from)}
	}
	err := &MoveError{Text: text, Kind: ErrAmbiguous}
	for _, m := range matches {
		err.Choices = append(err.Choices, p.SAN(m))
	}
	return NoMove, err
}

// obviousMove is a short cut for most moves of a game: the side is not in check, and exactly one piece
// of from reaches the square. That piece is not a king, is not pinned and does not promote. Else it returns NoMove.
func (p *Position) obviousMove(from SquareSet, to Square) Move {
	own, occupied := p.Side(p.turn), p.Occupied()
	from &= own &^ p.byRole[King]
	if from == 0 || p.InCheck() || own.Has(to) {
		return NoMove
	}
	switch piece := p.board[from.First()&63]; { // all of from are alike
	case piece.Role() != Pawn:
		from &= piece.Attacks(to, occupied)
	case endRanks().Has(to), to == p.state.enPassant:
		return NoMove
	case occupied.Has(to):
		from &= pawnAttacks(p.turn.Other(), to)
	default:
		single, double := p.pawnPushes(from)
		back := forward(p.turn.Other())
		from = (single&to.Set() | (double & to.Set()).shift(back)).shift(back)
	}
	if from == 0 || from.several() || from&p.pinned(p.King(p.turn)) != 0 {
		return NoMove
	}
	return newMove(from.First(), to)
}

// squaresOf returns where the written move may start and end.
func (p *Position) squaresOf(n notation) (from, to SquareSet) {
	switch {
	case n.castles:
		return p.Pieces(p.turn, King), 1 << p.castlingRook(n.kingside)
	case n.role != NoRole:
		return n.from & p.Pieces(p.turn, n.role), n.to.Set()
	}
	if rook, ok := p.castlingTry(n.from.First(), n.to); ok {
		return n.from, 1 << rook
	}
	return n.from, n.to.Set()
}

// fits settles what the squares do not. A promotion that names no piece fits
// all four, and so is reported as ambiguous.
func (n notation) fits(m Move) bool {
	if m.IsCastling() && n.role != NoRole {
		return false
	}
	return n.promotion == NoRole || n.promotion == m.Promotion()
}

func (p *Position) obstacleTo(n notation, from SquareSet) Obstacle {
	if n.castles {
		return p.explainCastling(p.King(p.turn), p.castlingRook(n.kingside))
	}
	for s := range from.All() {
		if o := p.Obstacle(s, n.to); o != NoObstacle {
			return o
		}
	}
	return NoObstacle
}

func parseNotation(text string) (n notation, ok bool) {
	for text != "" && isMark(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	switch text {
	case "O-O", "0-0":
		return notation{castles: true, kingside: true}, true
	case "O-O-O", "0-0-0":
		return notation{castles: true}, true
	case "":
		return n, false
	}
	n.role = roleOfLetter(text[0])
	if n.role != NoRole {
		text = text[1:]
	}
	text = n.cutPromotion(text)
	end := len(text) - 2
	if end < 0 || !isFile(text[end]) || !isRank(text[end+1]) {
		return n, false
	}
	n.to = SquareAt(int(text[end]-'a'), int(text[end+1]-'1'))
	return n, n.readOrigin(text[:end])
}

func isMark(c byte) bool { return c == '+' || c == '#' || c == '!' || c == '?' }

func (n *notation) cutPromotion(text string) string {
	if text == "" {
		return text
	}
	n.promotion = roleOfLetter(upper(text[len(text)-1]))
	if n.promotion == NoRole {
		return text
	}
	return strings.TrimSuffix(text[:len(text)-1], "=")
}

// readOrigin reads what stands between the piece letter and the destination.
func (n *notation) readOrigin(text string) bool {
	n.from = everySquare
	hasFile := text != "" && isFile(text[0])
	if hasFile {
		n.from = fileOf(int(text[0] - 'a'))
		text = text[1:]
	}
	hasRank := text != "" && isRank(text[0])
	if hasRank {
		n.from &= rankOf(int(text[0] - '1'))
		text = text[1:]
	}
	if n.role == NoRole && (!hasFile || !hasRank) {
		n.role = Pawn
	}
	if n.role == Pawn && !hasFile {
		n.from &= fileOf(n.to.File())
		return text == "" && !hasRank
	}
	return text == "" || text == "x" || text == "-"
}
