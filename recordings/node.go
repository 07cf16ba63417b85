package recordings

import (
	"fmt"
	"slices"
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

// isTried is the opposite of Kept, in the form that the slices package wants.
func isTried(n *Node) bool { return n.tried }

// keptChildren returns a new slice of the children that are part of the recording.
func (n *Node) keptChildren() []*Node { return slices.DeleteFunc(slices.Clone(n.children), isTried) }

func (n *Node) dropTried() {
	n.children = slices.DeleteFunc(n.children, isTried)
	for _, child := range n.children {
		child.dropTried()
	}
}

// grow checks a line of moves and adds it below the node, with its side lines.
func (n *Node) grow(moves []Move) error {
	for _, m := range moves {
		game, err := m.play(n.Game)
		if err != nil {
			return err
		}
		child := &Node{Move: m, Game: game, parent: n}
		child.Move.Lines = nil
		n.children = append(n.children, child)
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
		kept := n.keptChildren()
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

// twin returns a sibling that has the same move as the node. If there is none, it adds one as a tried move.
func (n *Node) twin() *Node {
	for _, sibling := range n.parent.children {
		if sibling != n && sibling.Game.LastMove() == n.Game.LastMove() {
			return sibling
		}
	}
	twin := &Node{Move: Move{Text: n.Move.Text}, Game: n.Game, parent: n.parent, tried: true}
	n.parent.children = append(n.parent.children, twin)
	return twin
}

// Undoable runs a change to the moves from a node, such as [Playback.Cut] or [Playback.Promote], and
// returns a function that takes it back. That function keeps whatever else has been changed meanwhile.
func (n *Node) Undoable(change func()) (undo func()) {
	before := n.keptChildren()
	change()
	after := n.keptChildren()
	return func() {
		present := n.children
		deletedLater := func(child *Node) bool { return slices.Contains(after, child) && !slices.Contains(present, child) }
		n.children = slices.DeleteFunc(slices.Clone(before), deletedLater)
		restored := slices.DeleteFunc(slices.Clone(n.children), func(c *Node) bool { return slices.Contains(present, c) })
		for _, child := range present {
			if !slices.Contains(n.children, child) {
				n.adopt(child, restored)
			}
		}
	}
}

// adopt adds a move after the node's own. If one of the candidates is the same move, the two become one.
// Not every child is a candidate, because a played game's last move must stay apart from its twin.
func (n *Node) adopt(child *Node, candidates []*Node) {
	i := slices.IndexFunc(candidates, func(own *Node) bool { return own.Game.LastMove() == child.Game.LastMove() })
	if i < 0 {
		child.parent = n
		n.children = append(n.children, child)
		return
	}
	own := candidates[i]
	own.Move.Comment = strings.TrimSpace(own.Move.Comment + " " + child.Move.Comment)
	ownChildren := slices.Clone(own.children)
	for _, next := range child.children {
		own.adopt(next, ownChildren)
	}
}
