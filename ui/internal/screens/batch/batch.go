// Package batch has the screen that reviews all of the player's games. Its model is [batch.Batch].
package batch

import (
	"context"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/art"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/library"
	"sixtyfour/internal/review"
	"sixtyfour/internal/training/batch"
	"sixtyfour/internal/training/mistakes"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/user"
	"sixtyfour/ui/internal/widgets"
)

// Deps is what the screen needs.
type Deps struct {
	Nav       *nav.Navigator
	User      *user.Current
	Pieces    *art.Pieces
	Library   *library.Library
	Exercises *mistakes.Exercises
	KeepAwake func(bool)

	OpenExercises func()
}

type view struct {
	Deps
	batch  *batch.Batch
	now    batch.Snapshot
	screen *nav.Screen

	bar                   *widgets.ShareBar
	card, aliases, button *fyne.Container
	status                widgets.Object
	note                  *widgets.Text
}

// New returns the screen, which starts the work as soon as it is shown.
func New(d Deps) *nav.Screen {
	v := &view{Deps: d, bar: widgets.NewShareBar(widgets.Accent, 0), card: widgets.Column(12), button: widgets.Stack()}
	v.aliases = widgets.Stack()
	v.note = widgets.Note(tr.T("batch.keep_open"))
	v.status = widgets.OnCard(widgets.Pad(widgets.Margin, widgets.Margin, v.card))
	v.screen = d.Nav.FormPage(tr.T("batch.review_all"), v.button, v.status, v.note, v.aliases)
	v.batch = batch.New(v.screen.Context(), batch.Options{
		Queue:     d.Nav.Jobs,
		Engines:   review.NewEngines(),
		Library:   d.Library,
		Exercises: d.Exercises,
		Player:    d.User.Account,
		OnChange:  v.render,
		OnError:   func(what *i18n.Phrase, err error) { d.Nav.Explain(tr.Phrase(what), err) },
	})
	v.screen.OnShow = func(context.Context) { v.batch.SetVisible(true) }
	v.screen.OnHide = func() { v.batch.SetVisible(false) }
	v.screen.OnBackground = func(background bool) { v.batch.SetVisible(!background) }
	return v.screen
}

func (v *view) render(s batch.Snapshot) {
	before, isFirst := v.now, len(v.card.Objects) == 0
	v.now = s
	v.KeepAwake(s.IsWorking)
	v.bar.Set(s.Progress())
	if isFirst || s.State != before.State {
		v.button.Objects = []widgets.Object{v.mainButton()}
	}
	if isFirst || s.State != before.State || s.Done != before.Done || len(s.Games) != len(before.Games) {
		v.renderCard()
		v.renderAliases()
		widgets.SetVisible(v.status, !hasNoGames(&s) || len(s.Aliases) == 0)
		widgets.SetVisible(v.note, s.State != batch.Finished)
		v.screen.View.Refresh()
	}
}

func (v *view) mainButton() widgets.Object {
	switch v.now.State {
	case batch.Stopped:
		return widgets.Primary(tr.T("common.continue"), v.batch.Continue)
	case batch.Finished:
		done := widgets.Secondary(tr.T("common.done"), v.Nav.Pop)
		practise := widgets.Primary(tr.T("exercise.fix_your_mistakes"), v.OpenExercises)
		practise.Hidden = v.now.Exercises == 0
		return widgets.EqualRow(8, done, practise)
	default:
		return widgets.Secondary(tr.T("review.stop"), v.batch.Stop)
	}
}

func (v *view) renderCard() {
	s := &v.now
	v.card.Objects = []widgets.Object{widgets.NewText(heading(s), widgets.Title.Wrapped(3)).SetLive(true)}
	if hasNoGames(s) {
		v.card.Add(widgets.NewText(tr.T("batch.how_to_get_games"), adviceStyle))
		return
	}
	v.card.Add(v.bar.View)
	if s.Done < len(s.Games) {
		v.card.Add(v.game(&s.Games[s.Done].Summary))
	}
	if s.Exercises > 0 {
		v.card.Add(widgets.NewText(tr.N("batch.exercises_found", s.Exercises), adviceStyle))
	}
}

var adviceStyle = widgets.Style{Size: 16}.Wrapped(10)

func hasNoGames(s *batch.Snapshot) bool { return s.State == batch.Finished && len(s.Games) == 0 }

// renderAliases asks whether the player goes by another name in imported games.
func (v *view) renderAliases() {
	choices := widgets.Column(8, widgets.NewText(tr.T("batch.is_one_you"), adviceStyle))
	for _, alias := range v.now.Aliases {
		detail := tr.N("batch.games_to_review", len(alias.Games))
		claim := func() { v.batch.Claim(alias.Name) }
		choices.Add(cards.Entry(v.Pieces, rules.Pawn.Of(rules.White), format.Short(alias.Name), detail, claim))
	}
	v.aliases.Objects = []widgets.Object{choices}
	widgets.SetVisible(v.aliases, len(v.now.Aliases) > 0)
}

func heading(s *batch.Snapshot) string {
	number, total := tr.Number(s.Done+1), tr.Number(len(s.Games))
	switch {
	case hasNoGames(s):
		return tr.T("batch.nothing_to_review")
	case s.State == batch.Finished:
		return tr.T("batch.all_reviewed")
	case s.State == batch.Listing:
		return tr.T("common.working")
	case len(s.Games) == 0:
		return tr.T("common.cancelled")
	case s.State == batch.Stopped:
		return tr.T("batch.stopped_at", number, total)
	default:
		return tr.T("batch.game_of", number, total)
	}
}

func (v *view) game(game *library.Summary) widgets.Object {
	texts := widgets.Column(2,
		widgets.NewText(format.Pairing(game.White, game.Black), widgets.Strong.Wrapped(2)),
		widgets.NewText(format.When(game.Date, game.DatePrecision, v.Nav.Clock.Now()), widgets.Detail),
		widgets.NewText(game.Opening, widgets.Detail.Wrapped(2)),
	)
	return widgets.Row(12, cards.Thumbnail(v.Pieces, game.Position, 80), widgets.Grow(widgets.Middle(texts)))
}
