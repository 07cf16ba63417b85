package study

import (
	"fyne.io/fyne/v2"

	"sixtyfour/ui/internal/widgets"
)

// Sizes in dp.
const (
	rowHeight   = widgets.TouchSize
	gaugeHeight = 8
	// leastPageHeight is what the board must leave to a tab's page.
	leastPageHeight = 112
	// roomyPageHeight is the least height of a page that can spare a row for what is not urgent.
	roomyPageHeight = 160
	// shortPageHeight is what a board that cannot span the width leaves to the players and the page together.
	shortPageHeight = 144
	// leastPaneWidth is what the board must leave beside itself.
	leastPaneWidth = 300
	// tabletSide is the least width and height of a screen on which the moves stand beside the board.
	tabletSide = 600
	// tabletPageHeight is the height of a tab's page where it shares a pane with the moves.
	tabletPageHeight = 248
)

// layout places the screen's parts. The board's place depends on the screen's size alone, so it never jumps.
type layout struct {
	header, gauge, board, tabs, moves, page, footer, bar widgets.Object
	players                                              *players
	// onChange is called when movesBeside or pageHeight has changed.
	onChange func()

	movesBeside bool
	pageHeight  float32 // with the footer's
}

func (l *layout) isRoomy() bool { return l.pageHeight >= roomyPageHeight }

// area is a rectangle on the screen.
type area struct{ x, y, width, height float32 }

func (a area) place(o widgets.Object) { widgets.Place(o, a.x, a.y, a.width, a.height) }

// takeTop cuts a part off the area, and returns it. So do takeBottom and takeLeft.
func (a *area) takeTop(height float32) area {
	top := area{a.x, a.y, a.width, height}
	a.y += height
	a.height -= height
	return top
}

func (a *area) takeBottom(height float32) area {
	a.height -= height
	return area{a.x, a.y + a.height, a.width, height}
}

func (a *area) takeLeft(width float32) area {
	left := area{a.x, a.y, width, a.height}
	a.x += width
	a.width -= width
	return left
}

func (l *layout) view() *fyne.Container {
	return widgets.Custom(l.arrange,
		l.header, l.gauge, l.players.View, l.tabs, l.moves, l.page, l.footer, l.bar, l.board)
}

func (l *layout) arrange(size fyne.Size) {
	isTablet := min(size.Width, size.Height) >= tabletSide
	screen := area{0, 0, size.Width, size.Height}
	var page, moves area
	switch isWide := size.Width > 1.2*size.Height; {
	case isWide:
		page, moves = l.arrangeWide(screen, isTablet)
	case isTablet:
		page, moves = l.arrangeTablet(screen)
	default:
		page = l.arrangePhone(screen)
	}
	tabs := page.takeTop(rowHeight)
	if l.movesBeside != isTablet || l.pageHeight != page.height {
		l.movesBeside, l.pageHeight = isTablet, page.height
		l.onChange()
	}
	tabs.place(l.tabs)
	if l.footer.Visible() {
		page.takeBottom(widgets.HeightFor(l.footer, page.width)).place(l.footer)
	}
	page.place(l.page)
	if !isTablet {
		moves = page
	}
	moves.place(l.moves)
}

// arrangePhone puts everything in one column, and returns the room for the tabs and their page.
func (l *layout) arrangePhone(rest area) (page area) {
	rest.takeTop(rowHeight).place(l.header)
	rest.takeBottom(widgets.BarHeight).place(l.bar)
	room := rest.height - gaugeHeight - rowHeight // for the board, the players and the page
	playersHeight := l.players.heightFor(rest.width)
	// On a short screen the players give way, unless they have clocks.
	showsPlayers := l.players.hasClocks || room-playersHeight-leastPageHeight >= rest.width
	below := float32(leastPageHeight)
	if showsPlayers {
		below += playersHeight
	}
	side := rest.width
	if room-below < side {
		side = max(room-max(below, shortPageHeight), 0)
	}
	l.placeBoard(rest.takeTop(gaugeHeight + side))
	l.placePlayers(&rest, showsPlayers)
	return rest
}

// arrangeTablet gives the moves a column of their own, to the right of the board and the tabs.
func (l *layout) arrangeTablet(rest area) (page, moves area) {
	rest.takeTop(widgets.BarHeight).place(l.header)
	rest.takeBottom(widgets.BarHeight).place(l.bar)
	side := rest.width - leastPaneWidth
	side = min(side, rest.height-gaugeHeight-l.players.heightFor(side)-rowHeight-leastPageHeight)
	page = rest.takeLeft(side)
	l.placeBoard(page.takeTop(gaugeHeight + side))
	l.placePlayers(&page, true)
	rest.takeLeft(4)
	return page, rest
}

// arrangeWide puts all else to the right of the board. On a tablet the moves stand above the tabs.
func (l *layout) arrangeWide(rest area, isTablet bool) (page, moves area) {
	l.placeBoard(rest.takeLeft(min(rest.height-gaugeHeight, rest.width-leastPaneWidth)))
	rest.takeTop(rowHeight).place(l.header)
	rest.takeBottom(widgets.BarHeight).place(l.bar)
	l.placePlayers(&rest, true)
	if isTablet {
		moves = rest.takeTop(rest.height - rowHeight - tabletPageHeight)
	}
	return rest, moves
}

// placeBoard centres the board, with the gauge above it.
func (l *layout) placeBoard(room area) {
	side := min(room.width, room.height-gaugeHeight)
	x, y := room.x+(room.width-side)/2, room.y+(room.height-gaugeHeight-side)/2
	widgets.Place(l.gauge, x, y, side, gaugeHeight)
	widgets.Place(l.board, x, y+gaugeHeight, side, side)
}

func (l *layout) placePlayers(rest *area, hasRoom bool) {
	shown := hasRoom && (l.players.hasNames || l.players.hasClocks) // "White" and "Black" tell nothing
	widgets.SetVisible(l.players.View, shown)
	if shown {
		rest.takeTop(l.players.heightFor(rest.width)).place(l.players.View)
	}
}
