package screen

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"strings"
	"unicode"

	"sixtyfour/recordings"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// Export writes PGN, off the UI goroutine, and returns how many games it had to leave out.
type Export func(context.Context, io.Writer) (damaged int, err error)

// OfferGame opens a sheet with the ways to take one game out of the app.
func (e *Env) OfferGame(r recordings.Recording, more ...widgets.Object) {
	owner := e.Account.Profile
	e.OfferExport(cmp.Or(r.Name, Pairing(r.White, r.Black)), func(_ context.Context, w io.Writer) (int, error) {
		if reviewed, err := e.Library.Reviewed(owner, r); err == nil { // without the store, a game can still be taken out
			r = reviewed
		}
		text, err := pgn.Append(nil, &r)
		if err == nil {
			_, err = w.Write(text)
		}
		return 0, err
	}, more...)
}

// OfferExport opens a sheet with the ways to take games out of the app.
func (e *Env) OfferExport(name string, export Export, more ...widgets.Object) {
	share := widgets.MenuItem(widgets.GlyphShare, tr.T("Share"), func() { e.exportText(export, longestShare, e.Phone.Share) })
	share.Hidden = !e.Phone.IsPhone()
	e.ShowSheet(name, widgets.Column(0, append([]widgets.Object{
		share,
		widgets.MenuItem(widgets.GlyphImport, tr.T("Save as a PGN file"), e.Closing(func() {
			e.SaveAs(fileName(name)+".pgn", func(ctx context.Context, w io.Writer) (func(), error) {
				damaged, err := export(ctx, w)
				return func() {
					e.Toast(tr.T("The file is saved"))
					e.tellDamaged(damaged)
				}, err
			})
		})),
		widgets.MenuItem(widgets.GlyphCopy, tr.T("Copy as PGN"), func() { e.exportText(export, longestCopy, e.Copy) }),
	}, more...)...))
}

// CopyFEN returns the menu item that copies a position.
func (e *Env) CopyFEN(position *rules.Position) *widgets.Button {
	return widgets.MenuItem(widgets.GlyphCopy, tr.T("Copy the position as FEN"), e.Closing(func() { e.Copy(position.FEN()) }))
}

func (e *Env) tellDamaged(games int) {
	if games > 0 {
		e.Alert(tr.T("Some games are missing"), tr.N("{n} damaged records had to be left out.", games))
	}
}

// The longest texts, in bytes. Android passes 1 MB between apps, as UTF-16, and a
// shared text travels twice in half of that.
const longestCopy, longestShare = 200_000, 50_000

var errLongText = errors.New("the text is too long")

type shortText struct {
	bytes.Buffer
	most int
}

func (t *shortText) Write(p []byte) (int, error) {
	if t.Len()+len(p) > t.most {
		return 0, errLongText
	}
	return t.Buffer.Write(p)
}

func (e *Env) exportText(export Export, most int, use func(string)) {
	e.Do(Task{Title: tr.T("Exporting"), Failed: tr.T("That did not work"), Run: func(ctx context.Context, _ func(int)) (func(), error) {
		text := shortText{most: most}
		damaged, err := export(ctx, &text)
		if err != nil {
			return nil, err
		}
		return func() {
			use(text.String())
			e.tellDamaged(damaged)
		}, nil
	}})
}

// fileName keeps of a name what every file system takes as plain text.
func fileName(name string) string {
	words := strings.FieldsFunc(Cut(name, 50), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(append([]string{"chess"}, words...), "-")
}
