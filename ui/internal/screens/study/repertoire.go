package study

import (
	"context"
	"slices"

	"sixtyfour/internal/jobs"
	"sixtyfour/internal/repertoire"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/books"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// RepertoireDeps is how the study board reaches the player's repertoire.
type RepertoireDeps struct {
	books.Editor
	Open     func(side rules.Color, line *rules.Game)
	Practise func(*rules.Position)
}

// loadBooks reads the repertoires. If that fails, adding a move says why.
func (v *view) loadBooks(ctx context.Context) {
	jobs.Load(ctx, v.Nav.Jobs, v.Repertoire.Read(), func(read [2]*repertoire.Book, _ error) {
		v.books = read
		v.render(v.now)
	})
}

// nearSide is the one at the bottom of the board, whose repertoire the bar's button is for.
func (v *view) nearSide() rules.Color {
	if v.now.Flipped {
		return rules.Black
	}
	return rules.White
}

// isInRepertoire reports whether a side's repertoire has the move at the cursor.
func (v *view) isInRepertoire(side rules.Color) bool {
	return v.books[side] != nil && v.books[side].HasLastMove(v.now.Game())
}

// addOrOpen adds the line up to the cursor, or opens the repertoire there if it has the move already.
func (v *view) addOrOpen(side rules.Color) {
	v.session.StopAutoplay()
	if v.isInRepertoire(side) {
		v.Repertoire.Open(side, v.now.Game())
	} else {
		v.Repertoire.AddLine(side, v.now.Game())
	}
}

func (v *view) newRepertoireButton() *widgets.Button {
	return widgets.Action(widgets.GlyphPlus, tr.T("repertoire.button"), func() { v.addOrOpen(v.nearSide()) })
}

// showsRepertoireButton is false for someone who only replays games: they have no repertoire, and are not exploring.
func (v *view) showsRepertoireButton() bool {
	hasMoves := func(book *repertoire.Book) bool { return book != nil && !book.IsEmpty() }
	return v.tabs.chosen == v.tabs.explorer || slices.ContainsFunc(v.books[:], hasMoves)
}

func (v *view) renderRepertoireButton() {
	widgets.SetVisible(v.controls.repertoireBox, v.showsRepertoireButton())
	glyph := widgets.GlyphPlus
	if v.isInRepertoire(v.nearSide()) {
		glyph = widgets.GlyphTick
	}
	button := v.controls.repertoire
	button.SetGlyph(glyph)
	button.SayIsSelected(glyph == widgets.GlyphTick)
	button.SetEnabled(!v.now.AtStart())
}

// repertoireItem is the menu's way to a repertoire that the bar has no button for. It is hidden after the opening.
func (v *view) repertoireItem() widgets.Object {
	side := v.nearSide()
	if v.showsRepertoireButton() {
		side = side.Other()
	}
	item := widgets.MenuItem(widgets.GlyphPlus, books.AddLabel(side), v.Nav.Closing(func() { v.addOrOpen(side) }))
	item.Hidden = !repertoire.IsOpening(v.now.Game()) || v.isInRepertoire(side)
	return item
}

// departureCard says where the reviewed game left the player's repertoire. It is hidden if the game did not.
func (v *view) departureCard() widgets.Object {
	side := v.now.Review.Side
	book, card := v.books[side], widgets.Stack()
	var departure repertoire.Departure
	var hasLeft bool
	if book != nil {
		departure, hasLeft = book.Departure(v.now.MainLine)
	}
	if card.Hidden = !hasLeft; hasLeft {
		heading := widgets.NewText(books.Name(side), widgets.Heading)
		text := widgets.NewText(departureText(book, departure), lessonStyle)
		card.Add(widgets.OnCard(widgets.Pad(12, 10, widgets.Column(8, heading, text, v.departureButtons(departure)))))
	}
	return card
}

func departureText(book *repertoire.Book, d repertoire.Departure) string {
	move := recordings.MoveText(d.Game, true)
	switch d.Cause {
	case repertoire.PlayerLeft:
		return tr.T("repertoire.you_left", move, recordings.MoveText(book.Next(d.Game.Before())[0], true))
	case repertoire.OpponentLeft:
		return tr.T("repertoire.opponent_left", move)
	default:
		return tr.T("repertoire.line_ended", move)
	}
}

// departureButtons offer to add what the player played, unless the review calls it a mistake.
func (v *view) departureButtons(d repertoire.Departure) widgets.Object {
	side, buttons := v.now.Review.Side, widgets.EqualRow(8)
	if d.Cause == repertoire.PlayerLeft {
		position := d.Game.Before().Position()
		buttons.Add(widgets.Secondary(tr.T("repertoire.practise"), func() { v.Repertoire.Practise(position) }))
	} else {
		buttons.Add(widgets.Secondary(tr.T("repertoire.choose_move"), func() { v.Repertoire.Open(side, d.ToAnswer) }))
	}
	played := d.WithAnswer
	if played == nil {
		return buttons
	}
	if verdict := v.now.Review.Verdict(played); !verdict.IsMistake() {
		label := tr.T("repertoire.add_move", recordings.MoveText(played, true))
		buttons.Add(widgets.Secondary(label, func() { v.Repertoire.AddLine(side, d.Addition()) }))
	}
	return buttons
}
