package library

import (
	"context"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"

	"sixtyfour/internal/i18n"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// usualCodePage is the one that older programs used for a language.
func usualCodePage(language i18n.Language) *charmap.Charmap {
	switch language {
	case "ru":
		return charmap.Windows1251
	case "ro":
		return charmap.Windows1250
	default:
		return charmap.Windows1252
	}
}

// askCodePage shows names from a file, and waits for the player to say how they read
// right. It is called off the UI goroutine.
func (d Deps) askCodePage(ctx context.Context, names [][]byte) (encoding.Encoding, error) {
	answer := make(chan *charmap.Charmap, 1)
	d.Nav.Jobs.Post(ctx, func() { d.showCodePages(names, func(page *charmap.Charmap) { answer <- page }) })
	select {
	case page := <-answer:
		if page == nil {
			return nil, context.Canceled
		}
		return page, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// showCodePages answers once, with nil if the player cancels.
func (d Deps) showCodePages(names [][]byte, answer func(*charmap.Charmap)) {
	page := usualCodePage(tr.Catalog().Language())
	preview, choices := widgets.Column(4), widgets.Column(8)
	var render func()
	render = func() {
		preview.Objects = nil
		for _, name := range names {
			text, _ := page.NewDecoder().Bytes(name) // any byte decodes, if only as a stand-in
			preview.Objects = append(preview.Objects, widgets.NewText(string(text), widgets.Strong))
		}
		choices.Objects = []widgets.Object{
			widgets.Choice(&page, render, widgets.Opt(tr.T("Western"), charmap.Windows1252), widgets.Opt(tr.T("Central European"), charmap.Windows1250)),
			widgets.Choice(&page, render, widgets.Opt(tr.T("Cyrillic"), charmap.Windows1251), widgets.Opt(tr.T("Greek"), charmap.Windows1253)),
			widgets.Choice(&page, render, widgets.Opt(tr.T("Turkish"), charmap.Windows1254), widgets.Opt(tr.T("Baltic"), charmap.Windows1257)),
		}
		d.Nav.Relayout()
	}
	render()
	cancel := func() { answer(nil) }
	buttons := widgets.EqualRow(8,
		widgets.Secondary(tr.T("Cancel"), d.Nav.Closing(cancel)),
		widgets.Primary(tr.T("Import|a button"), d.Nav.Closing(func() { answer(page) })),
	)
	note := widgets.Note(tr.T("The file does not say which alphabet it uses."))
	d.Nav.ShowQuestion(tr.T("Do these read right?"), cancel, note, preview, choices, buttons)
}
