package library

import (
	"context"
	"slices"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"

	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// codePages are those that the player can choose from.
func codePages() []widgets.Option[*charmap.Charmap] {
	return []widgets.Option[*charmap.Charmap]{
		widgets.Opt(tr.T("code_page.western"), charmap.Windows1252),
		widgets.Opt(tr.T("code_page.central_european"), charmap.Windows1250),
		widgets.Opt(tr.T("code_page.cyrillic"), charmap.Windows1251),
		widgets.Opt(tr.T("code_page.greek"), charmap.Windows1253),
		widgets.Opt(tr.T("code_page.turkish"), charmap.Windows1254),
		widgets.Opt(tr.T("code_page.baltic"), charmap.Windows1257),
	}
}

// usualCodePage is the one that older programs used for the player's language.
func usualCodePage() *charmap.Charmap {
	named, _ := htmlindex.Get(tr.T("language.code_page"))
	if page, ok := named.(*charmap.Charmap); ok {
		return page
	}
	return charmap.Windows1252
}

// AskCodePage shows names from a file, and waits for the player to say how they read
// right. It is called off the UI goroutine.
func (d Deps) AskCodePage(ctx context.Context, names [][]byte) (encoding.Encoding, error) {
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
	page := usualCodePage()
	preview := widgets.Column(4)
	choices := widgets.Column(8)
	var render func()
	render = func() {
		preview.Objects = nil
		for _, name := range names {
			text, _ := page.NewDecoder().Bytes(name) // an unknown byte becomes U+FFFD, and is no error
			preview.Objects = append(preview.Objects, widgets.NewText(string(text), widgets.Strong))
		}
		choices.Objects = nil
		for pair := range slices.Chunk(codePages(), 2) {
			choices.Objects = append(choices.Objects, widgets.Choice(&page, render, pair...))
		}
		d.Nav.Relayout()
	}
	render()
	cancel := func() { answer(nil) }
	buttons := widgets.EqualRow(8,
		widgets.Secondary(tr.T("common.cancel"), d.Nav.Closing(cancel)),
		widgets.Primary(tr.T("code_page.import"), d.Nav.Closing(func() { answer(page) })),
	)
	note := widgets.Note(tr.T("code_page.explanation"))
	d.Nav.ShowQuestion(tr.T("code_page.title"), cancel, note, preview, choices, buttons)
}
