package explorer

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/explorer/exploring"
	"sixtyfour/internal/library"
	"sixtyfour/internal/library/browse"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// AskCollection lets the player pick the collection of a choice.
func (d Deps) AskCollection(choice exploring.Choice, changed func(exploring.Choice)) {
	var all []library.CountedCollection
	rows := widgets.NewList(namedRowHeight(), func(i int) widgets.Object {
		c := all[i]
		row := namedRow(format.Collection(c.Collection), tr.N("library.games", c.Games), func() {
			choice.Collection = c.ID
			changed(choice)
			d.Nav.Pop()
		})
		row.SetSelected(c.ID == choice.Collection)
		return row
	})
	owner := d.User.Profile()
	load := func(ctx context.Context) {
		read := func() ([]library.CountedCollection, error) { return d.Library.Collections(ctx, owner) }
		nav.Load(ctx, d.Nav, tr.T("error.recordings_not_listed"), read, func(found []library.CountedCollection) {
			all = slices.Insert(found, 0, library.Together(found))
			rows.Reset(len(all))
		})
	}
	d.Nav.Push(&nav.Screen{View: d.Nav.Titled(tr.T("collection.title"), rows.View), OnShow: load})
}

// filterPage edits the player, colour and dates of a choice. They take effect however the page is left.
type filterPage struct {
	Deps
	choice         exploring.Choice
	name, from, to *widgets.Field
	colour         *fyne.Container
}

// AskFilter lets the player change whose games a choice has, and of which dates.
func (d Deps) AskFilter(choice exploring.Choice, changed func(exploring.Choice)) {
	p := &filterPage{
		Deps:   d,
		choice: choice,
		name:   widgets.NewField(tr.T("filter.player_name"), choice.Name),
		from:   widgets.NewField(tr.T("filter.first_date"), choice.From),
		to:     widgets.NewField(tr.T("filter.last_date"), choice.To),
	}
	fields := []*widgets.Field{p.name, p.from, p.to}
	for _, field := range fields {
		field.OnSubmitted = func(string) { d.Nav.Focus(nil) }
	}
	p.from.PlaceHolder, p.to.PlaceHolder = tr.T("filter.from"), tr.T("filter.to")
	p.colour = widgets.Section(tr.T("filter.colour"), widgets.Choice(&p.choice.Side, nil,
		widgets.Opt(tr.T("filter.both_colours"), library.EitherSide),
		widgets.Opt(tr.T("common.white"), library.AsWhite),
		widgets.Opt(tr.T("common.black"), library.AsBlack),
	))
	clearAll := func() {
		p.choice = exploring.Choice{Collection: choice.Collection}
		for _, field := range fields {
			field.SetText("")
		}
		d.Nav.Pop()
	}
	buttons := widgets.EqualRow(8,
		widgets.Secondary(tr.T("filter.clear"), clearAll),
		widgets.Primary(tr.T("common.done"), p.submit),
	)
	dates := widgets.EqualRow(8, p.from.View, p.to.View)
	screen := d.Nav.FormPage(tr.T("explorer.filter"), buttons,
		widgets.Section(tr.T("filter.player"), widgets.Choice(&p.choice.Who, p.playerChanged,
			widgets.Opt(tr.T("filter.anyone"), browse.Anyone),
			widgets.Opt(tr.T("filter.me"), browse.Me),
			widgets.Opt(tr.T("filter.by_name"), browse.Named),
		), p.name.View),
		p.colour,
		widgets.Section(tr.T("filter.dates"), dates, widgets.Note(tr.T("filter.dates_example"))),
	)
	screen.OnShow = nil // no field takes the focus, so the keyboard does not cover the choices
	screen.OnHide = func() {
		typed := p.typed()
		changed(typed.WithoutFaults())
	}
	p.render()
	d.Nav.Push(screen)
}

func (p *filterPage) render() {
	widgets.SetVisible(p.name.View, p.choice.Who == browse.Named)
	widgets.SetVisible(p.colour, p.choice.Who != browse.Anyone)
	p.Nav.Relayout()
}

func (p *filterPage) playerChanged() {
	p.render()
	if p.choice.Who == browse.Named {
		p.Nav.Focus(p.name)
	} else {
		p.Nav.Focus(nil)
	}
}

// typed returns the choice with what the fields hold.
func (p *filterPage) typed() exploring.Choice {
	choice := p.choice
	choice.Name = widgets.Shorten(p.name.Text, mostTyped)
	choice.IsWholeName = choice.IsWholeName && choice.Name == p.choice.Name
	choice.From, choice.To = strings.TrimSpace(p.from.Text), strings.TrimSpace(p.to.Text)
	return choice
}

// submit leaves the page, or else points to the first date that cannot be read.
func (p *filterPage) submit() {
	choice := p.typed()
	switch _, faults := choice.Filter(""); {
	case faults.From:
		p.from.SetProblem(tr.T("filter.bad_date"))
	case faults.To:
		p.to.SetProblem(tr.T("filter.bad_date"))
	default:
		p.Nav.Pop()
	}
}
