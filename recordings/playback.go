package recordings

import (
	"slices"
	"strconv"

	"sixtyfour/rules"
)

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

// Play moves the cursor by a legal move. A new move is only tried until [Playback.Keep].
//
// The main line of a game that was played never gets longer. A move after its end goes into a side line, which
// begins by repeating the game's last move.
func (p *Playback) Play(m rules.Move) error {
	from := p.at
	if from == p.last && p.played && from.parent != nil {
		from = from.twin()
	}
	for _, child := range from.children {
		if child.Game.LastMove() == m {
			p.at = child
			return nil
		}
	}
	game, err := from.Game.Play(m)
	if err != nil {
		return err
	}
	p.at = &Node{Move: Move{Text: from.Game.Position().Coordinates(m)}, Game: game, parent: from, tried: true}
	from.children = append(from.children, p.at)
	return nil
}

// Keep makes the cursor's line part of the recording.
func (p *Playback) Keep() {
	for n := p.at.End(); n.tried; n = n.parent {
		siblings := n.parent.children
		i := slices.Index(siblings, n)
		firstTried := slices.IndexFunc(siblings, isTried)
		siblings[i], siblings[firstTried] = siblings[firstTried], siblings[i] // kept moves stand before tried ones
		n.tried = false
	}
}

// DropTried removes every move that is only being tried. If the cursor is on one, it goes back to the last kept move.
func (p *Playback) DropTried() {
	for p.at.tried {
		p.at = p.at.parent
	}
	p.root.dropTried()
}

// Promote keeps the cursor's side line, and puts it before the line that it branches from.
// The moves of a game that was played stay its main line, so there it becomes the first side line.
func (p *Playback) Promote() {
	p.Keep()
	if !p.CanPromote() {
		return
	}
	branch := p.at.Branch()
	siblings := branch.parent.children[p.fixedChildren(branch.parent):]
	copy(siblings[1:], siblings[:slices.Index(siblings, branch)])
	siblings[0] = branch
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
	r.Comment = p.root.Move.Comment
	r.Moves = p.root.continuation()
	r.Outcome = p.outcome
	if p.mainEnd() != p.last {
		r.Outcome.Reason = rules.NoReason
	}
	if count := r.Tag("PlyCount"); count != "" && count != strconv.Itoa(len(r.Moves)) {
		r.SetTag("PlyCount", strconv.Itoa(len(r.Moves)))
	}
}
