// Package repertoire has the screens of a player's openings: both repertoires, the board on which one is edited, and
// its gaps. Their model is [repertoire.Repertoires].
package repertoire

import (
	"context"
	"io"
	"math/rand/v2"

	"golang.org/x/text/encoding"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/repertoire"
	"sixtyfour/internal/training/lines"
	"sixtyfour/internal/training/series"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/books"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/share"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// Deps is what the repertoire's screens need, and where they can go.
type Deps struct {
	books.Editor
	Boards *boardview.Boards
	Share  *share.Sharer
	Rand   *rand.Rand
	Engine engine.Searcher

	Solve                       func(series.Source)
	Explore, OpenNames, Prepare func()
	// Analyse opens the study board on a line, at a ply, from one side.
	Analyse func(line *rules.Game, ply int, side rules.Color)
	// AskCodePage has the player choose the encoding of an old file. It is called off the UI goroutine.
	AskCodePage func(ctx context.Context, names [][]byte) (encoding.Encoding, error)
}

// Practise trains the player's moves in one position, and the lines that follow them.
func Practise(d Deps, position *rules.Position) { d.Solve(d.trainer().Position(position)) }

func (d Deps) trainer() lines.Trainer {
	return lines.Trainer{Repertoires: d.Repertoires, Clock: d.Nav.Clock, Owner: d.User.Profile(), Seed: d.Rand.Uint64()}
}

// overview is both books, and how many of their moves are due, by colour.
type overview struct {
	books [2]*repertoire.Book
	due   [2]int
}

// isEmpty reports whether the player has no move with either colour.
func (o *overview) isEmpty() bool {
	return o.books[rules.White].Count()+o.books[rules.Black].Count() == 0
}

// New returns the screen that shows both repertoires.
func New(d Deps) *nav.Screen {
	sides, menu, train := widgets.Column(8), widgets.Column(12), widgets.Primary("", nil)
	intro := widgets.NewText(tr.T("repertoire.intro"), widgets.Style{Size: 16}.Wrapped(8))
	intro.Hide()
	train.Hide()
	screen := d.Nav.FormPage(tr.T("repertoire.title"), train, intro, widgets.ColumnOrRow(12, sides, menu))
	readBooks := d.Read()
	read := func() (o overview, err error) {
		if o.books, err = readBooks(); err == nil {
			now := d.Nav.Clock.Now()
			o.due = [2]int{o.books[rules.White].Due(now), o.books[rules.Black].Due(now)}
		}
		return o, err
	}
	screen.OnShow = func(ctx context.Context) {
		nav.Load(ctx, d.Nav, tr.T("error.profile_not_read"), read, func(o overview) {
			widgets.SetVisible(intro, o.isEmpty())
			sides.Objects = nil
			for _, side := range rules.Colors {
				sides.Add(d.bookEntry(o.books[side], o.due[side]))
			}
			menu.Objects = []widgets.Object{d.tools(), d.menu(&o)}
			d.setMainButton(train, &o)
			screen.View.Refresh()
		})
	}
	return screen
}

// setMainButton offers training, or a ready-made opening to a player who has nothing to train.
func (d Deps) setMainButton(button *widgets.Button, o *overview) {
	switch {
	case o.isEmpty():
		button.SetLabel(tr.T("repertoire.choose_starter"))
		button.OnTap = func() { d.askSide(tr.T("repertoire.choose_starter"), rules.Colors[:], d.askStarter) }
	case o.due[rules.White]+o.due[rules.Black] > 0:
		button.SetLabel(tr.T("repertoire.train_due"))
		button.OnTap = func() { d.Solve(d.trainer().Due()) }
	default:
		button.SetLabel(tr.T("repertoire.practise_anyway"))
		button.OnTap = func() { d.Solve(d.trainer().Practice()) }
	}
	button.Show()
}

func (d Deps) bookEntry(book *repertoire.Book, due int) widgets.Object {
	side, detail := book.Side, tr.N("repertoire.moves", book.Count())
	switch {
	case book.IsEmpty():
		detail = tr.T("repertoire.empty")
	case due > 0:
		detail += " · " + tr.N("repertoire.due", due)
	}
	damage := widgets.NewText(tr.T("repertoire.damaged"), widgets.Detail.In(widgets.Danger).Wrapped(5))
	damage.Hidden = book.Damaged == 0
	open := func() { OpenBoard(d, side, repertoire.Start()) }
	return widgets.Column(8, cards.Entry(d.Boards.Pieces, rules.Pawn.Of(side), books.Name(side), detail, open), damage)
}

func (d Deps) tools() widgets.Object {
	return widgets.EqualRow(8,
		cards.Tool(widgets.GlyphBranches, tr.T("explorer.title"), d.Explore),
		cards.Tool(widgets.GlyphSearch, tr.T("repertoire.find_opening"), d.OpenNames),
		cards.Tool(widgets.GlyphPerson, tr.T("repertoire.prepare"), d.Prepare),
	)
}

func (d Deps) menu(o *overview) widgets.Object {
	var filled []rules.Color
	for _, book := range o.books {
		if !book.IsEmpty() {
			filled = append(filled, book.Side)
		}
	}
	bySide := func(glyph widgets.Glyph, label string, sides []rules.Color, do func(rules.Color)) widgets.Object {
		item := widgets.MenuItem(glyph, label, func() { d.askSide(label, sides, do) })
		item.Hidden = len(sides) == 0
		return item
	}
	showGaps := func(side rules.Color) { d.Nav.Push(d.gapsScreen(side)) }
	export := func(side rules.Color) { d.export(o.books[side]) }
	starter := bySide(widgets.GlyphLearn, tr.T("repertoire.choose_starter"), rules.Colors[:], d.askStarter)
	widgets.SetVisible(starter, !o.isEmpty()) // else it is the main button
	return widgets.Menu(
		bySide(widgets.GlyphHint, tr.T("repertoire.find_gaps"), filled, showGaps),
		starter,
		bySide(widgets.GlyphList, tr.T("repertoire.from_games"), rules.Colors[:], d.addFromGames),
		bySide(widgets.GlyphImport, tr.T("repertoire.import"), rules.Colors[:], d.askImport),
		bySide(widgets.GlyphShare, tr.T("export.share_or_export"), filled, export),
	)
}

// askSide asks which repertoire is meant, unless there is only one to choose.
func (d Deps) askSide(title string, sides []rules.Color, do func(rules.Color)) {
	if len(sides) == 1 {
		do(sides[0])
		return
	}
	buttons := widgets.EqualRow(8)
	for _, side := range sides {
		buttons.Add(widgets.Secondary(format.Side(side), d.Nav.Closing(func() { do(side) })))
	}
	d.Nav.ShowSheet(title, widgets.Note(tr.T("repertoire.which_colour")), buttons)
}

func (d Deps) export(book *repertoire.Book) {
	name := books.Name(book.Side)
	d.Share.OfferExport(name, func(_ context.Context, w io.Writer) (int, error) {
		recording := book.Recording(name)
		return 0, pgn.Write(w, &recording)
	})
}
