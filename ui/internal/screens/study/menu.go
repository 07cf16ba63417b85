package study

import (
	"slices"
	"strings"

	"sixtyfour/internal/library"
	"sixtyfour/internal/openings"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

func (v *view) showMenu() {
	v.moved()
	env, r, position := v.env, &v.recording, v.cursor.Game().Position()
	cut := widgets.MenuItem(widgets.GlyphDelete, tr.T("Delete from this move on"), env.Closing(func() { v.editMovesOf(v.cursor.At().Parent(), v.cursor.Cut, tr.T("The moves are deleted")) }))
	cut.Hidden = v.cursor.Ply() == 0 || r.WasPlayed() && v.cursor.At().Branch() == nil // a finished game keeps its moves
	env.ShowSheet(v.name(), widgets.NewText(v.details(), widgets.Detail.Wrapped(6)), widgets.Column(0,
		widgets.MenuItem(widgets.GlyphPlot, tr.T("Review the game"), env.Closing(func() { v.setWanted(true) })).SetEnabled(!v.review.Done && v.line.Plies() > 0),
		widgets.MenuItem(widgets.GlyphComment, tr.T("Comment on this move"), v.askComment),
		widgets.MenuItem(widgets.GlyphPlay, tr.T("Play on from here"), func() { v.askPlayOn(*position) }).SetEnabled(!v.cursor.Game().Outcome().Over()),
		widgets.MenuItem(widgets.GlyphFlip, tr.T("Flip the board"), env.Closing(v.flip)),
		widgets.MenuItem(widgets.GlyphShare, tr.T("Share or export"), func() { env.OfferGame(*r, env.CopyFEN(position)) }),
		widgets.MenuItem(widgets.GlyphBoard, tr.T("Edit this position"), func() { env.Go.SetUp(*position) }),
		widgets.MenuItem(widgets.GlyphRename, tr.T("Rename"), func() {
			env.AskName(r.Name, func(name string) {
				r.Name = name
				v.save()
				v.draw()
			})
		}),
		cut,
	))
}

func (v *view) details() string {
	r := &v.recording
	opening := openings.Of(v.cursor.Root().End().Game)
	parts := []string{screen.When(r.Date, library.PrecisionOf(r), v.env.Clock.Now()), place(r), screen.Ending(r.Outcome, r.White, r.Black), opening.ECO + " " + opening.Name}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return strings.Trim(part, " ?") == "" }), " · ")
}

func place(r *recordings.Recording) string {
	if site := r.Tag("Site"); !strings.Contains(site, "://") {
		return screen.Cut(site, 60)
	}
	return ""
}

func (v *view) askPlayOn(position rules.Position) {
	env := v.env
	env.ShowSheet(tr.T("Play on from here"), widgets.Column(0,
		widgets.MenuItem(widgets.GlyphEngine, tr.T("Against the computer"), env.Closing(func() { env.Go.PlayComputer(&position) })),
		widgets.MenuItem(widgets.GlyphPerson, tr.T("Against a friend"), env.Closing(func() { env.Go.PlayFriend(&position) })),
	))
}
