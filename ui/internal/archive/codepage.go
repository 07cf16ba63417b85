package archive

import (
	"context"

	"fyne.io/fyne/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"

	"sixtyfour/internal/messages"
	"sixtyfour/ui/internal/kit"
	"sixtyfour/ui/internal/say"
	"sixtyfour/ui/internal/screen"
)

// usualCodePage is the one that older programs used for a language.
func usualCodePage(language messages.Language) *charmap.Charmap {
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
func askCodePage(ctx context.Context, env *screen.Env, names [][]byte) (encoding.Encoding, error) {
	answer := make(chan *charmap.Charmap, 1)
	fyne.Do(func() { showCodePages(env, names, func(page *charmap.Charmap) { answer <- page }) })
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
func showCodePages(env *screen.Env, names [][]byte, answer func(*charmap.Charmap)) {
	page := usualCodePage(say.Catalog().Language())
	preview, choices := kit.Column(4), kit.Column(8)
	var draw func()
	draw = func() {
		preview.Objects = nil
		for _, name := range names {
			text, _ := page.NewDecoder().Bytes(name) // any byte decodes, if only as a stand-in
			preview.Objects = append(preview.Objects, kit.NewText(string(text), kit.Strong))
		}
		choices.Objects = []kit.Object{
			kit.Choice(&page, draw, kit.Opt(say.T("Western"), charmap.Windows1252), kit.Opt(say.T("Central European"), charmap.Windows1250)),
			kit.Choice(&page, draw, kit.Opt(say.T("Cyrillic"), charmap.Windows1251), kit.Opt(say.T("Greek"), charmap.Windows1253)),
			kit.Choice(&page, draw, kit.Opt(say.T("Turkish"), charmap.Windows1254), kit.Opt(say.T("Baltic"), charmap.Windows1257)),
		}
		kit.Relayout(env.View)
	}
	draw()
	var sheet *screen.Sheet
	sheet = env.Interject(say.T("Do these read right?"), func() { answer(nil) },
		kit.Note(say.T("The file does not say which alphabet it uses.")), preview, choices,
		kit.Even(8,
			kit.Secondary(say.T("Cancel"), func() { sheet.Dismiss() }),
			kit.Primary(say.T("Import|a button"), func() {
				sheet.Close()
				answer(page)
			}),
		))
}
