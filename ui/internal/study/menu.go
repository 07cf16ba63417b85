package study

import (
	"slices"
	"strings"

	"sixtyfour/internal/library"
	"sixtyfour/internal/openings"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/kit"
	"sixtyfour/ui/internal/say"
	"sixtyfour/ui/internal/screen"
)

func (v *view) showMenu() {
	v.moved()
	env, r, position := v.env, &v.recording, v.cursor.Game().Position()
	cut := kit.MenuItem(kit.GlyphDelete, say.T("Delete from this move on"), env.Closing(func() { v.editMovesOf(v.cursor.At().Parent(), v.cursor.Cut, say.T("The moves are deleted")) }))
	cut.Hidden = v.cursor.Ply() == 0 || r.WasPlayed() && v.cursor.At().Branch() == nil // a finished game keeps its moves
	env.ShowSheet(v.name(), kit.NewText(v.details(), kit.Detail.Wrapped(6)), kit.Column(0,
		kit.MenuItem(kit.GlyphPlot, say.T("Review the game"), env.Closing(func() { v.setWanted(true) })).SetEnabled(!v.review.Done && v.line.Plies() > 0),
		kit.MenuItem(kit.GlyphComment, say.T("Comment on this move"), v.askComment),
		kit.MenuItem(kit.GlyphPlay, say.T("Play on from here"), func() { v.askPlayOn(*position) }).SetEnabled(!v.cursor.Game().Outcome().Over()),
		kit.MenuItem(kit.GlyphFlip, say.T("Flip the board"), env.Closing(v.flip)),
		kit.MenuItem(kit.GlyphShare, say.T("Share or export"), func() { env.OfferGame(*r, env.CopyFEN(position)) }),
		kit.MenuItem(kit.GlyphBoard, say.T("Edit this position"), func() { env.Go.SetUp(*position) }),
		kit.MenuItem(kit.GlyphRename, say.T("Rename"), func() {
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
	parts := []string{screen.When(r.Date, library.KnownOf(r), v.env.Clock.Now()), place(r), screen.Ending(r.Outcome, r.White, r.Black), opening.ECO + " " + opening.Name}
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
	env.ShowSheet(say.T("Play on from here"), kit.Column(0,
		kit.MenuItem(kit.GlyphEngine, say.T("Against the computer"), env.Closing(func() { env.Go.PlayComputer(&position) })),
		kit.MenuItem(kit.GlyphPerson, say.T("Against a friend"), env.Closing(func() { env.Go.PlayFriend(&position) })),
	))
}
