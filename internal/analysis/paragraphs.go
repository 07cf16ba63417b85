package analysis

import (
	"cmp"
	"strings"

	"sixtyfour/recordings"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
)

// Paragraph is a run of moves from one line, or a comment.
type Paragraph struct {
	// Depth is 0 in the main line, 1 in its side lines, and so on.
	Depth int
	// StartsLine is set for the first paragraph of a side line.
	StartsLine bool
	Moves      []ListedMove
	Comment    string
}

// ListedMove is a move as a paragraph shows it.
type ListedMove struct {
	Node *recordings.Node
	// Text has the move's number where a book would print it, and its signs.
	Text string
	// Mark is the review's, or zero. Its sign replaces an imported one in Text.
	Mark recordings.NAG
}

// Paragraphs sets the whole game as a book does. A comment or a side line ends a paragraph, and a side line
// follows the move that it replaces. While the player guesses, the paragraphs end at the cursor.
func (s *Snapshot) Paragraphs() []Paragraph {
	root := s.At
	for root.Parent() != nil {
		root = root.Parent()
	}
	w := paragraphWriter{snapshot: s, mainLine: s.MainLine.History()}
	w.comment(root.Move.Comment, 0)
	if s.Mode == Guessing {
		w.lineSoFar(s.At)
	} else {
		w.continuation(root, 0)
	}
	return w.paragraphs
}

// Result returns the outcome that stands below the paragraphs. It is not over if there is none.
func (s *Snapshot) Result() rules.Outcome {
	switch {
	case s.Mode == Guessing && s.ShowsOutcome():
		return s.Outcome
	case s.Mode == Guessing:
		return rules.Outcome{}
	case s.Recording.Outcome.Over():
		return s.Recording.Outcome
	default:
		return s.MainLine.Outcome()
	}
}

type paragraphWriter struct {
	snapshot   *Snapshot
	mainLine   []*rules.Game
	paragraphs []Paragraph
	open       bool // the last paragraph can take another move
	startsLine bool // the next paragraph is a side line's first
}

// continuation writes all that follows a node.
func (w *paragraphWriter) continuation(n *recordings.Node, depth int) {
	for len(n.Children()) > 0 {
		next, others := n.Children()[0], n.Children()[1:]
		w.commentedMove(next, depth)
		for _, other := range others {
			w.open, w.startsLine = false, true
			w.commentedMove(other, depth+1)
			w.continuation(other, depth+1)
			w.open = false
		}
		n = next
	}
}

func (w *paragraphWriter) commentedMove(n *recordings.Node, depth int) {
	w.comment(n.Move.Before, depth)
	w.move(n, depth)
	w.comment(n.Move.Comment, depth)
}

func (w *paragraphWriter) move(n *recordings.Node, depth int) {
	listed, signs := ListedMove{Node: n}, Signs(n)
	if ply := n.Game.Plies(); depth == 0 && ply < len(w.mainLine) && w.mainLine[ply] == n.Game {
		review := &w.snapshot.Review
		listed.Mark = cmp.Or(review.Mark(n.Game), review.Praise(n.Game).Mark())
	}
	if sign := listed.Mark.Sign(); sign != "" {
		signs = sign
	}
	listed.Text = recordings.MoveText(n.Game, !w.open) + signs
	if !w.open {
		w.add(Paragraph{Depth: depth})
		w.open = true
	}
	last := &w.paragraphs[len(w.paragraphs)-1]
	last.Moves = append(last.Moves, listed)
}

func (w *paragraphWriter) comment(comment string, depth int) {
	prose, _ := pgn.SplitComment(comment)
	if prose = strings.TrimSpace(prose); prose != "" {
		w.add(Paragraph{Depth: depth, Comment: prose})
		w.open = false
	}
}

func (w *paragraphWriter) add(p Paragraph) {
	p.StartsLine, w.startsLine = w.startsLine, false
	w.paragraphs = append(w.paragraphs, p)
}
