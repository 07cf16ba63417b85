package study

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"sixtyfour/internal/analysis"
	"sixtyfour/internal/library"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/widgets"
)

// Sizes of the move list in dp.
const (
	listMargin  = 6
	indentStep  = 14
	movePadding = 6 // to each side of a move's text
	textPadding = 4 // above and below a comment
)

// deepestIndent is the depth beyond which side lines are indented no further.
const deepestIndent = 5

var (
	commentStyle = widgets.Style{Size: 16}.Wrapped(400)
	endingStyle  = widgets.Label.In(widgets.Dim).Centered().Wrapped(4)
)

func moveStyle(depth int) widgets.Style { return widgets.Style{Size: 15, Bold: depth == 0} }

func indent(depth int) float32 { return listMargin + indentStep*float32(depth) }

// moveRow is one line of moves, or a whole comment, or the game's ending.
type moveRow struct {
	top, height float32
	depth       int
	startsLine  bool
	moves       []placedMove
	text        string
	isEnding    bool
}

type placedMove struct {
	analysis.ListedMove
	width float32
}

func (r *moveRow) bottom() float32 { return r.top + r.height }

// textView shows a row that has no moves.
func (r *moveRow) textView() widgets.Object {
	if r.isEnding {
		return widgets.Pad(12, 12, widgets.NewText(r.text, endingStyle))
	}
	// The font lacks the arrow that Lichess writes, and Fyne draws a box for the space after a borrowed symbol.
	comment := strings.ReplaceAll(widgets.Shorten(r.text, library.MaxComment), "→ ", "-> ")
	text := widgets.NewText(comment, commentStyle)
	return widgets.Inset(indent(r.depth)+movePadding, textPadding, listMargin+movePadding, textPadding, text)
}

// moveRows is a game's paragraphs, broken into rows for one width. Measuring text is slow. So a move's width is the
// sum of its letters', and a comment's height is only estimated until the comment comes into view.
type moveRows struct {
	all []moveRow

	width, textScale float32
	letterWidths     map[letter]float32
	textHeights      map[indentedText]float32 // those that have been measured
}

type letter struct {
	rune  rune
	style widgets.Style
}

type indentedText struct {
	text  string
	depth int
}

// flow breaks the paragraphs into rows. The ending may be empty.
func (r *moveRows) flow(paragraphs []analysis.Paragraph, ending string, width float32) {
	if width != r.width || widgets.TextScale() != r.textScale {
		r.width, r.textScale = width, widgets.TextScale()
		r.letterWidths, r.textHeights = map[letter]float32{}, map[indentedText]float32{}
	}
	r.all = nil
	for _, p := range paragraphs {
		row := moveRow{depth: min(p.Depth, deepestIndent), startsLine: p.StartsLine, text: p.Comment}
		if p.Comment != "" {
			r.addText(row)
		} else {
			r.addMoves(row, p.Moves)
		}
	}
	if ending != "" {
		r.addText(moveRow{text: ending, isEnding: true})
	}
}

func (r *moveRows) add(row moveRow, height float32) {
	row.top, row.height = r.length(), height
	r.all = append(r.all, row)
}

func (r *moveRows) length() float32 {
	if len(r.all) == 0 {
		return 0
	}
	return r.all[len(r.all)-1].bottom()
}

// addMoves fills rows with a paragraph's moves. Black's move stays beside White's, because it has no number of its own.
func (r *moveRows) addMoves(row moveRow, moves []analysis.ListedMove) {
	placed := make([]placedMove, len(moves))
	for i, move := range moves {
		placed[i] = placedMove{move, max(r.widthOf(move.Text, moveStyle(row.depth))+2*movePadding, widgets.TouchSize)}
	}
	x := indent(row.depth)
	for i, move := range placed {
		needed := move.width
		if byWhite := move.Node.Game.Position().Turn() == rules.Black; byWhite && i+1 < len(placed) {
			needed += placed[i+1].width
		}
		if len(row.moves) > 0 && x+needed > r.width-listMargin {
			r.add(row, rowHeight)
			row, x = moveRow{depth: row.depth}, indent(row.depth)
		}
		row.moves = append(row.moves, move)
		x += move.width
	}
	r.add(row, rowHeight)
}

func (r *moveRows) widthOf(text string, style widgets.Style) (sum float32) {
	for _, c := range text {
		width, known := r.letterWidths[letter{c, style}]
		if !known {
			width = style.Measure(string(c)).Width
			r.letterWidths[letter{c, style}] = width
		}
		sum += width
	}
	return sum
}

func (r *moveRows) addText(row moveRow) {
	height, measured := r.textHeights[indentedText{row.text, row.depth}]
	if !measured {
		typical := commentStyle.Measure("e")
		letters := min(utf8.RuneCountInString(row.text), library.MaxComment)
		lines := math.Ceil(float64(float32(letters) * typical.Width / r.width))
		height = float32(lines)*typical.Height + 2*textPadding
	}
	r.add(row, height)
}

// measure gives a row its true height, moves the rows below it, and returns by how much.
func (r *moveRows) measure(i int) (grown float32) {
	row := &r.all[i]
	if len(row.moves) > 0 {
		return 0
	}
	key := indentedText{row.text, row.depth}
	if _, measured := r.textHeights[key]; !measured {
		r.textHeights[key] = widgets.HeightFor(row.textView(), r.width)
	}
	grown = r.textHeights[key] - row.height
	row.height = r.textHeights[key]
	for below := i + 1; below < len(r.all) && grown != 0; below++ {
		r.all[below].top = r.all[below-1].bottom()
	}
	return grown
}

// indexOf returns the row of a node's move, or -1.
func (r *moveRows) indexOf(n *recordings.Node) int {
	return slices.IndexFunc(r.all, func(row moveRow) bool {
		return slices.ContainsFunc(row.moves, func(move placedMove) bool { return move.Node == n })
	})
}

// extentOf returns the part of the list to show for a node: its row, and what follows it up to the next moves.
// It first measures the rows that may then be in a view of that height, so that none of them moves afterwards.
func (r *moveRows) extentOf(n *recordings.Node, viewHeight float32) (start, end float32) {
	at := r.indexOf(n)
	if at < 0 {
		return 0, 0
	}
	for i := at - 1; i >= 0 && r.all[at].top-r.all[i].bottom() < viewHeight; i-- {
		r.measure(i)
	}
	last := at
	for last+1 < len(r.all) && (last == at || len(r.all[last].moves) == 0 && r.all[last+1].isEnding) {
		last++
		r.measure(last)
	}
	return r.all[at].top, r.all[last].bottom()
}
