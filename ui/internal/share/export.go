package share

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"strings"
	"unicode"

	"sixtyfour/internal/i18n"
	"sixtyfour/recordings"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// Export writes PGN, off the UI goroutine, and returns how many games it had to leave out.
type Export func(context.Context, io.Writer) (damaged int, err error)

// OfferGame opens a sheet with the ways to take one game out of the app.
func (s *Sharer) OfferGame(r recordings.Recording, more ...widgets.Object) {
	owner := s.User.Profile()
	name := cmp.Or(r.Name, format.Pairing(r.White, r.Black))
	s.OfferExport(name, func(_ context.Context, w io.Writer) (int, error) {
		// Without the store, a game can still be taken out.
		if reviewed, err := s.Library.Reviewed(owner, r); err == nil {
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
func (s *Sharer) OfferExport(name string, export Export, more ...widgets.Object) {
	shareText := func() { s.exportText(export, longestShare, s.Phone.Share) }
	copyText := func() { s.exportText(export, longestCopy, s.Copy) }
	saveFile := s.Nav.Closing(func() { s.exportFile(name, export) })
	share := widgets.MenuItem(widgets.GlyphShare, tr.T("common.share"), shareText)
	share.Hidden = !s.Phone.IsPhone()
	items := []widgets.Object{
		share,
		widgets.MenuItem(widgets.GlyphImport, tr.T("export.save_pgn"), saveFile),
		widgets.MenuItem(widgets.GlyphCopy, tr.T("export.copy_pgn"), copyText),
	}
	s.Nav.ShowSheet(name, widgets.Column(0, append(items, more...)...))
}

func (s *Sharer) exportFile(name string, export Export) {
	s.SaveAs(fileName(name)+".pgn", func(ctx context.Context, w io.Writer) (func(), error) {
		damaged, err := export(ctx, w)
		return func() {
			s.Nav.Toast(tr.T("file.saved"))
			s.tellDamaged(damaged)
		}, err
	})
}

// CopyFEN returns the menu item that copies a position.
func (s *Sharer) CopyFEN(position *rules.Position) *widgets.Button {
	return widgets.MenuItem(widgets.GlyphCopy, tr.T("export.copy_fen"), s.Nav.Closing(func() { s.Copy(position.FEN()) }))
}

func (s *Sharer) tellDamaged(games int) {
	if games > 0 {
		s.Nav.Alert(tr.T("export.games_missing"), tr.N("export.damaged_records_left_out", games))
	}
}

// The longest texts, in bytes. Android passes 1 MB between apps, as UTF-16, and a
// shared text travels twice in half of that.
const longestCopy, longestShare = 200_000, 50_000

var errLongText = i18n.New("error.too_much_to_share")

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

func (s *Sharer) exportText(export Export, most int, use func(string)) {
	run := func(ctx context.Context, _ func(int)) (func(), error) {
		text := shortText{most: most}
		damaged, err := export(ctx, &text)
		if err != nil {
			return nil, err
		}
		return func() {
			use(text.String())
			s.tellDamaged(damaged)
		}, nil
	}
	s.Nav.RunWithProgress(nav.LongJob{
		Title: tr.T("export.in_progress"), ErrorTitle: tr.T("error.did_not_work"), Run: run,
	})
}

// fileName keeps of a name what every file system takes as plain text.
func fileName(name string) string {
	isGap := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	words := strings.FieldsFunc(widgets.Shorten(name, 50), isGap)
	return strings.Join(append([]string{"chess"}, words...), "-")
}
