package study

import (
	"sort"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/analysis"
	"sixtyfour/recordings"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// moveList is the whole game with its side lines and comments. It builds only the rows that are in view.
type moveList struct {
	scroll  *widgets.Scroll
	content *fyne.Container
	onMove  func(*recordings.Node)

	version    listVersion
	paragraphs []analysis.Paragraph
	ending     string
	current    *recordings.Node

	rows       moveRows
	laidFor    fyne.Size
	built      map[int]widgets.Object // by row
	mustReflow bool                   // the rows are not those of the paragraphs
	mustReveal bool                   // the current move may be out of view
}

// listVersion is all that the paragraphs depend on.
type listVersion struct {
	moves, review int
	guessingAt    *recordings.Node // nil unless the later moves are hidden
}

func newMoveList(onMove func(*recordings.Node)) *moveList {
	l := &moveList{onMove: onMove, content: widgets.Custom(func(fyne.Size) {})}
	l.scroll = widgets.NewWindowScroll(l.content, l.length, l.window)
	return l
}

// show takes on a snapshot. The next layout draws it.
func (l *moveList) show(s *analysis.Snapshot) {
	version := listVersion{moves: s.MovesVersion, review: s.Review.Version}
	if s.Mode == analysis.Guessing {
		version.guessingAt = s.At
	}
	// While a review runs, its news must not scroll the list.
	if s.At != l.current || version.moves != l.version.moves || version.guessingAt != l.version.guessingAt {
		l.mustReveal = true
		delete(l.built, l.rows.indexOf(l.current))
		delete(l.built, l.rows.indexOf(s.At))
	}
	if l.current == nil || version != l.version {
		l.paragraphs, l.ending, l.mustReflow = s.Paragraphs(), endingText(s), true
	}
	l.version, l.current = version, s.At
}

// endingText is what stands below the last move, if anything.
func endingText(s *analysis.Snapshot) string {
	switch {
	case s.Result().Over():
		return resultText(s.Result(), &s.Recording)
	case s.AtStart() && s.AtEnd():
		return tr.T("study.no_moves_yet")
	default:
		return ""
	}
}

func (l *moveList) length(view fyne.Size) float32 {
	if view.Width <= 0 {
		return 0
	}
	if l.mustReflow || view.Width != l.laidFor.Width {
		l.rows.flow(l.paragraphs, l.ending, view.Width)
		l.mustReflow, l.built = false, nil
	}
	if view != l.laidFor {
		l.laidFor, l.mustReveal = view, true
	}
	return l.rows.length()
}

// window places the rows that are in view. Where it scrolls, it is called again with the new offset.
func (l *moveList) window(offset float32, view fyne.Size) {
	if view.Width <= 0 {
		return
	}
	if l.mustReveal {
		l.mustReveal = false
		l.scroll.Reveal(l.rows.extentOf(l.current, view.Height))
		return
	}
	rows := l.rows.all
	first := sort.Search(len(rows), func(i int) bool { return rows[i].bottom() > offset })
	end := first
	for ; end < len(rows) && rows[end].top < offset+view.Height; end++ {
		if grown := l.rows.measure(end); grown != 0 {
			if rows[end].top < offset { // the rows below it must stay under the finger
				offset += grown
			}
			l.scroll.ScrollTo(offset)
			return
		}
	}
	built := map[int]widgets.Object{}
	l.content.Objects = nil
	for i := first; i < end; i++ {
		if built[i] = l.built[i]; built[i] == nil {
			built[i] = l.build(&rows[i])
		}
		widgets.Place(built[i], 0, rows[i].top-offset, view.Width, rows[i].height)
		l.content.Objects = append(l.content.Objects, built[i])
	}
	l.built = built
}

// build makes a row's view, with a vertical line for each side line that the row is in.
func (l *moveList) build(row *moveRow) widgets.Object {
	const lineWidth, lineGap = 2, 10
	view := widgets.Stack()
	for depth := 1; depth <= row.depth; depth++ {
		var top float32
		if depth == row.depth && row.startsLine {
			top = lineGap
		}
		right := indent(depth) - lineWidth
		line := widgets.NewPanel(widgets.Faint, 0)
		view.Objects = append(view.Objects, widgets.Inset(right-lineWidth, top, l.rows.width-right, 0, line))
	}
	if len(row.moves) == 0 {
		view.Objects = append(view.Objects, row.textView())
		return view
	}
	buttons := widgets.Row(0)
	for _, move := range row.moves {
		buttons.Objects = append(buttons.Objects, widgets.Fixed(move.width, rowHeight, l.moveButton(move, row.depth)))
	}
	view.Objects = append(view.Objects, widgets.Inset(indent(row.depth), 0, 0, 0, buttons))
	return view
}

func (l *moveList) moveButton(move placedMove, depth int) *widgets.Button {
	style, fill, isCurrent := moveStyle(depth), widgets.Clear, move.Node == l.current
	switch {
	case isCurrent:
		style.Color, fill = widgets.OnAccent, widgets.Accent
	case move.Mark != 0:
		style.Color = boardview.MarkTextColor(move.Mark)
	}
	face := widgets.Pad(0, 8, widgets.Stack(widgets.NewPanel(fill, 8), widgets.NewText(move.Text, style.Centered())))
	button := widgets.NewButton(move.Text, widgets.Clear, face, func() { l.onMove(move.Node) })
	button.SayIsSelected(isCurrent)
	return button
}
