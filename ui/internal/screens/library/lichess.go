package library

import (
	"context"

	"sixtyfour/internal/library"
	"sixtyfour/internal/lichess"
	"sixtyfour/ui/internal/forms"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/user"
	"sixtyfour/ui/internal/widgets"
)

// lichessForm is what the form was last sent with. Its JSON form is stored.
type lichessForm struct {
	Typed string `json:"typed"`
	IsOwn bool   `json:"own"`
}

const lichessPref = "lichess-form"

// askLichess asks whose games to get, or which study.
func (d Deps) askLichess() {
	recall := user.Recall(d.User, lichessPref, lichessForm{IsOwn: true})
	nav.LoadHere(d.Nav, tr.T("error.did_not_work"), recall, func(last lichessForm) {
		isOwn, form := last.IsOwn, forms.New(d.Nav)
		form.Add(widgets.NewField(tr.T("lichess.name_or_link"), last.Typed), lichess.ErrNoSource)
		form.Below = widgets.InvertedSwitch(tr.T("lichess.someone_else"), &isOwn, nil)
		form.Submit(widgets.Primary(tr.T("lichess.get"), nil), func(typed []string) (func(), error) {
			source, err := lichess.ParseSource(typed[0])
			return func() {
				user.Remember(d.User, lichessPref, lichessForm{typed[0], isOwn})
				d.download(lichess.Request{Source: source, IsOwn: isOwn})
			}, err
		})
		form.Ask(tr.T("lichess.title"), widgets.Note(tr.T("lichess.note")))
	})
}

func (d Deps) download(request lichess.Request) {
	d.Nav.HideToasts() // an Undo could bring back deleted games that are about to come in again
	var found problems
	importer := library.Importer{
		Owner: d.User.Profile(), Now: d.Nav.Clock.Now(), OnFlaw: found.addFlaw, OnRefused: found.addRefusal,
	}
	run := func(ctx context.Context, progress func(int)) (func(), error) {
		request.OnGame = progress
		report, err := d.Lichess.Import(ctx, importer, request)
		return func() {
			d.KeepAwake(false)
			d.Nav.Reshow()
			if err == nil && report == (library.ImportReport{}) {
				d.Nav.Alert(tr.T("lichess.nothing_new"))
				return
			}
			d.showImportReport(report, found, err)
		}, nil
	}
	d.KeepAwake(true) // thousands of games take minutes, and a sleeping phone would cut the download
	gamesSoFar := func(games int) string { return tr.N("import.games_so_far", games) }
	d.Nav.RunWithProgress(nav.LongJob{Title: tr.T("lichess.in_progress"), Progress: gamesSoFar, Run: run})
}
