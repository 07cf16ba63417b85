package boardview

import (
	"slices"
	"sort"
	"strings"

	"fyne.io/fyne/v2"

	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/widgets"
)

// MoveList is a game's moves as one sideways strip, or wrapped into lines where
// there is room. Only the moves in view are built.
type MoveList struct {
	View *widgets.Scroll

	onPly   func(ply int)
	content *fyne.Container
	entries []moveEntry // entry i is ply i+1
	chips   map[int]*widgets.Button
	current int
	wrapped bool
	laidFor fyne.Size
	stale   bool // the current move may be out of view
}

type moveEntry struct {
	game  *rules.Game
	text  string
	width float32
	at    fyne.Position
}

const listMargin = 8

// NewMoveList returns an empty list, which tells of a tap on a move.
func NewMoveList(onPly func(int)) *MoveList {
	l := &MoveList{onPly: onPly, content: widgets.Custom(func(fyne.Size) {}), chips: map[int]*widgets.Button{}}
	l.View = widgets.NewWindowScroll(l.content, l.length, l.window)
	l.View.Sideways, l.View.NoPager = true, true
	return l
}

// LineText writes up to most of a game's moves, from a ply on.
func LineText(game *rules.Game, from, most int) string {
	var moves []string
	for ; game.Plies() >= from; game = game.Before() {
		if game.Plies() < from+most {
			moves = append(moves, recordings.MoveText(game, game.Plies() == from))
		}
	}
	slices.Reverse(moves)
	return strings.Join(moves, " ")
}

// LastMoves writes the moves of a short game, and the last ones of a long game.
func LastMoves(game *rules.Game) string {
	const most = 16 // plies
	return LineText(game, max(game.Plies()-most, 0)+1, most)
}

// Show lists a game's moves and marks one ply, 0 for none.
func (l *MoveList) Show(game *rules.Game, current int) {
	var added []*rules.Game
	for ; game.Plies() > 0 && !l.lists(game); game = game.Before() {
		added = append(added, game)
	}
	if len(added) == 0 && game.Plies() == len(l.entries) && current == l.current {
		return
	}
	l.entries = l.entries[:game.Plies()]
	for i := len(added) - 1; i >= 0; i-- {
		text := recordings.MoveText(added[i], added[i].Plies() == 1)
		width := max(widgets.Label.Measure(text).Width+16, row)
		l.entries = append(l.entries, moveEntry{game: added[i], text: text, width: width})
	}
	for i := range l.chips {
		if i >= game.Plies() || i == l.current-1 || i == current-1 {
			delete(l.chips, i)
		}
	}
	l.current, l.laidFor = current, fyne.Size{}
	widgets.Relayout(l.View)
}

func (l *MoveList) setWrapped(wrapped bool) {
	if l.wrapped != wrapped {
		l.wrapped = wrapped
		l.View.Sideways = !wrapped
		l.laidFor = fyne.Size{}
	}
}

// extent returns where an entry starts and ends along the scroll.
func (l *MoveList) extent(i int) (start, end float32) {
	e := &l.entries[i]
	if l.wrapped {
		return e.at.Y, e.at.Y + row
	}
	return e.at.X - listMargin, e.at.X + e.width + listMargin
}

func (l *MoveList) length(view fyne.Size) float32 {
	if len(l.entries) == 0 {
		return 0
	}
	if l.laidFor != view {
		l.laidFor, l.stale = view, true
		at := fyne.NewPos(listMargin, 0)
		for i := range l.entries {
			if l.wrapped && at.X+l.entries[i].width > view.Width-listMargin {
				at = fyne.NewPos(listMargin, at.Y+row)
			}
			l.entries[i].at = at
			at.X += l.entries[i].width
		}
	}
	_, end := l.extent(len(l.entries) - 1)
	return end
}

func (l *MoveList) window(offset float32, view fyne.Size) {
	if l.stale && len(l.entries) > 0 {
		l.stale = false
		start, _ := l.extent(max(l.current-2, 0))
		_, end := l.extent(min(l.current, len(l.entries)-1))
		l.View.Reveal(start, end) // comes back here with the new offset
		return
	}
	room, shift := view.Width, fyne.NewPos(offset, (row-view.Height)/2)
	if l.wrapped {
		room, shift = view.Height, fyne.NewPos(0, offset)
	}
	chips := map[int]*widgets.Button{}
	l.content.Objects = nil
	first := sort.Search(len(l.entries), func(i int) bool {
		_, end := l.extent(i)
		return end > offset
	})
	for i := first; i < len(l.entries); i++ {
		if start, _ := l.extent(i); start >= offset+room {
			break
		}
		chips[i] = l.chips[i]
		if chips[i] == nil {
			chips[i] = l.newChip(i)
		}
		at := l.entries[i].at.Subtract(shift)
		widgets.Place(chips[i], at.X, at.Y, l.entries[i].width, row)
		l.content.Objects = append(l.content.Objects, chips[i])
	}
	l.chips = chips
}

func (l *MoveList) newChip(i int) *widgets.Button {
	style, fill := widgets.Style{Size: widgets.Label.Size, Color: widgets.Dim}, widgets.Clear
	if i == l.current-1 {
		style, fill = widgets.Label, widgets.Raised
	}
	text := widgets.NewText(l.entries[i].text, style.Centered())
	face := widgets.Pad(0, 8, widgets.Stack(widgets.NewPanel(fill, 8), text))
	return widgets.NewButton(l.entries[i].text, widgets.Clear, face, func() { l.onPly(i + 1) })
}

// Line returns the first few moves of a line, given the game after each.
func Line(games []*rules.Game) string {
	const mostPlies = 6
	if len(games) == 0 {
		return ""
	}
	return LineText(games[len(games)-1], games[0].Plies(), mostPlies)
}

// lists reports whether a game's last move has its entry already.
func (l *MoveList) lists(game *rules.Game) bool {
	return game.Plies() <= len(l.entries) && l.entries[game.Plies()-1].game == game
}
