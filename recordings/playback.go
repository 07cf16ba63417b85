package recordings

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sixtyfour/rules"
)

// Node is a position in a recording's tree of moves.
type Node struct {
	// Move led here, and holds its notes. Its Lines are not used: side lines are
	// the node's siblings. At the start it has only the game's opening comment.
	Move Move
	Game *rules.Game

	parent   *Node
	children []*Node // the main continuation first
	tried    bool    // played on the board, and not kept
}

// Parent returns the position before, or nil at the start.
func (n *Node) Parent() *Node { return n.parent }

// Children returns the moves from here, the main one first. Do not change the slice.
func (n *Node) Children() []*Node { return n.children }

// Kept reports whether the node is part of the recording, and not just being tried.
func (n *Node) Kept() bool { return !n.tried }

// Branch returns the first move of the side line that the node is in, or nil on the main line.
func (n *Node) Branch() *Node {
	for ; n.parent != nil; n = n.parent {
		if n.parent.children[0] != n || n.tried && !n.parent.tried {
			return n
		}
	}
	return nil
}

// InTree reports whether the node can be reached from the start, and has not been deleted.
func (n *Node) InTree() bool {
	for ; n.parent != nil; n = n.parent {
		if !slices.Contains(n.parent.children, n) {
			return false
		}
	}
	return true
}

// End returns the end of the line that goes on from the node.
func (n *Node) End() *Node {
	for len(n.children) > 0 {
		n = n.children[0]
	}
	return n
}

func (n *Node) grow(moves []Move) error {
	for _, m := range moves {
		game, err := m.play(n.Game)
		if err != nil {
			return err
		}
		child := &Node{Move: m, Game: game, parent: n}
		child.Move.Lines, n.children = nil, append(n.children, child)
		for _, line := range m.Lines {
			if err := n.grow(line); err != nil {
				return fmt.Errorf("a side line: %w", err)
			}
		}
		n = child
	}
	return nil
}

// line returns the kept moves from the node on, itself included.
func (n *Node) line() []Move { return append([]Move{n.Move}, n.continuation()...) }

func (n *Node) continuation() (moves []Move) {
	for {
		kept := slices.DeleteFunc(slices.Clone(n.children), func(child *Node) bool { return child.tried })
		if len(kept) == 0 {
			return moves
		}
		n = kept[0]
		m := n.Move
		for _, other := range kept[1:] {
			m.Lines = append(m.Lines, other.line())
		}
		moves = append(moves, m)
	}
}

// Playback is a cursor over a recording's moves and side lines, which can also
// change them. It starts before the first move.
type Playback struct {
	root, at *Node
	outcome  rules.Outcome
	last     *Node // where the game ended with that outcome
	played   bool  // see Recording.WasPlayed
}

// NewPlayback checks the recording's moves and returns a cursor over them.
func NewPlayback(r *Recording) (*Playback, error) {
	start, err := r.StartPosition()
	if err != nil {
		return nil, err
	}
	root := &Node{Move: Move{Comment: r.Comment}, Game: rules.NewGame(start)}
	if err := root.grow(r.Moves); err != nil {
		return nil, err
	}
	return &Playback{root: root, at: root, outcome: r.Outcome, last: root.End(), played: r.WasPlayed()}, nil
}

// Root returns the start.
func (p *Playback) Root() *Node { return p.root }

// At returns the cursor's node.
func (p *Playback) At() *Node { return p.at }

// Go moves the cursor to a node.
func (p *Playback) Go(n *Node) { p.at = n }

// Game returns the game up to the cursor.
func (p *Playback) Game() *rules.Game { return p.at.Game }

// Whole returns the game up to the last move of the cursor's line.
func (p *Playback) Whole() *rules.Game { return p.at.End().Game }

// Ply returns the number of moves before the cursor, counting each side's.
func (p *Playback) Ply() int { return p.at.Game.Plies() }

// AtEnd reports whether every move of the cursor's line has been played.
func (p *Playback) AtEnd() bool { return len(p.at.children) == 0 }

// Seek moves the cursor along its line to a ply, or to the nearest end.
func (p *Playback) Seek(ply int) {
	for p.Ply() > ply && p.at.parent != nil {
		p.at = p.at.parent
	}
	for p.Ply() < ply && !p.AtEnd() {
		p.at = p.at.children[0]
	}
}

// Outcome returns how the game ended if it did so at the node, and otherwise what
// the board there says.
func (p *Playback) Outcome(n *Node) rules.Outcome {
	if n == p.last && p.outcome.Over() {
		return p.outcome
	}
	return n.Game.Outcome()
}

// Play moves the cursor by a legal move. A new one is only tried until [Playback.Keep].
func (p *Playback) Play(m rules.Move) error {
	from := p.at
	if from == p.last && p.played && from.parent != nil {
		// A finished game gets no longer: the side line repeats its last move.
		twin := &Node{Move: Move{Text: from.Move.Text}, Game: from.Game, parent: from.parent, tried: true}
		if i := slices.IndexFunc(from.parent.children, func(n *Node) bool { return n != from && n.Game.LastMove() == from.Game.LastMove() }); i >= 0 {
			twin = from.parent.children[i]
		} else {
			from.parent.children = append(from.parent.children, twin)
		}
		from = twin
	}
	if i := slices.IndexFunc(from.children, func(n *Node) bool { return n.Game.LastMove() == m }); i >= 0 {
		p.at = from.children[i]
		return nil
	}
	game, err := from.Game.Play(m)
	if err == nil {
		p.at = &Node{Move: Move{Text: from.Game.Position().Coordinates(m)}, Game: game, parent: from, tried: true}
		from.children = append(from.children, p.at)
	}
	return err
}

// Keep makes the cursor's line part of the recording.
func (p *Playback) Keep() {
	for n := p.at.End(); n.tried; n = n.parent {
		siblings := n.parent.children
		i, first := slices.Index(siblings, n), slices.IndexFunc(siblings, func(s *Node) bool { return s.tried })
		siblings[i], siblings[first], n.tried = siblings[first], n, false // kept moves stand before tried ones
	}
}

// Promote keeps the cursor's side line, and puts it before the line that it branches from.
// The moves of a game that was played stay its main line, so there it becomes the first side line.
func (p *Playback) Promote() {
	p.Keep()
	if branch := p.at.Branch(); p.CanPromote() {
		siblings := branch.parent.children[p.fixedChildren(branch.parent):]
		copy(siblings[1:], siblings[:slices.Index(siblings, branch)])
		siblings[0] = branch
	}
}

// CanPromote reports whether Promote would move the cursor's line.
func (p *Playback) CanPromote() bool {
	branch := p.at.Branch()
	return branch != nil && slices.Index(branch.parent.children, branch) > p.fixedChildren(branch.parent)
}

// fixedChildren is 1 if a move was played from the node in a game that people played, and else 0.
func (p *Playback) fixedChildren(n *Node) int {
	for played := p.last; played != nil && p.played; played = played.parent {
		if played.parent == n {
			return 1
		}
	}
	return 0
}

// Checkpoint returns a function that gives a node back the moves that it has now, in their
// order. It keeps whatever else has been changed meanwhile.
func (n *Node) Checkpoint() (restore func()) {
	before := slices.DeleteFunc(slices.Clone(n.children), func(child *Node) bool { return child.tried })
	return func() {
		present := n.children
		n.children = slices.Clone(before)
		for _, child := range present {
			n.adopt(child)
		}
	}
}

// adopt adds a move after the node's own. If it has that move already, the two become one.
func (n *Node) adopt(child *Node) {
	i := slices.IndexFunc(n.children, func(own *Node) bool { return own.Move.Text == child.Move.Text })
	if i < 0 {
		child.parent, n.children = n, append(n.children, child)
		return
	}
	if own := n.children[i]; own != child {
		own.Move.Comment = strings.TrimSpace(own.Move.Comment + " " + child.Move.Comment)
		for _, next := range child.children {
			own.adopt(next)
		}
	}
}

// Delete removes the cursor's side line, and goes to where it branched.
func (p *Playback) Delete() {
	if branch := p.at.Branch(); branch != nil {
		p.at = branch
		p.Cut()
	}
}

// Cut removes the move that led to the cursor, and all that follow it.
func (p *Playback) Cut() {
	if cut := p.at; cut.parent != nil {
		p.at = cut.parent
		p.at.children = slices.DeleteFunc(p.at.children, func(n *Node) bool { return n == cut })
	}
}

// MainLine returns the game up to the last kept move of the main line.
func (p *Playback) MainLine() *rules.Game { return p.mainEnd().Game }

func (p *Playback) mainEnd() *Node {
	end := p.root
	for len(end.children) > 0 && !end.children[0].tried {
		end = end.children[0]
	}
	return end
}

// Store writes the kept moves and their notes into a recording. Editing gives no game a
// result and changes none, but a result loses its reason if the last move was cut.
func (p *Playback) Store(r *Recording) {
	r.Comment, r.Moves, r.Outcome = p.root.Move.Comment, p.root.continuation(), p.outcome
	if p.mainEnd() != p.last {
		r.Outcome.Reason = rules.NoReason
	}
	if count := r.Tag("PlyCount"); count != "" && count != strconv.Itoa(len(r.Moves)) {
		r.SetTag("PlyCount", strconv.Itoa(len(r.Moves)))
	}
}
