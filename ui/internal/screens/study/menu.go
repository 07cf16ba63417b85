package study

import (
	"slices"
	"strings"

	"sixtyfour/internal/analysis"
	"sixtyfour/internal/library"
	"sixtyfour/internal/openings"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/forms"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

func (v *view) showMenu() {
	v.session.StopAutoplay()
	s, closing, position := &v.now, v.Nav.Closing, v.now.Game().Position()
	review := widgets.MenuItem(widgets.GlyphPlot, tr.T("review.review_game"), closing(v.startReview))
	review.Hidden = !s.CanReview()
	playOn := widgets.MenuItem(widgets.GlyphPlay, tr.T("study.play_from_here"), func() { v.askPlayOn(*position) })
	cut := widgets.MenuItem(widgets.GlyphDelete, tr.T("study.delete_from_here"), closing(func() {
		v.Nav.OfferUndo(tr.T("study.moves_deleted"), v.session.Cut())
	}))
	cut.Hidden = !s.CanCut()
	sideLine := widgets.Stack()
	if s.InSideLine() {
		sideLine = widgets.Section(tr.T("study.side_line"), v.sideLineActions(), widgets.Gap(0))
	}
	draw := func() { v.session.SetMode(analysis.Drawing) }
	export := func() { v.Share.OfferGame(s.Recording, v.Share.CopyFEN(position), v.pictureItems()) }
	rename := func() { forms.AskName(v.Nav, s.Recording.Name, v.session.Rename) }
	v.Nav.ShowSheet(v.name(), widgets.NewText(v.details(), widgets.Detail.Wrapped(6)), widgets.Column(0,
		sideLine,
		review,
		widgets.MenuItem(widgets.GlyphFlip, tr.T("board.flip"), closing(v.flip)),
		widgets.MenuItem(widgets.GlyphRename, tr.T("common.rename"), rename),
		widgets.MenuItem(widgets.GlyphShare, tr.T("export.share_or_export"), export),
		widgets.MenuItem(widgets.GlyphComment, tr.T("study.comment_on_move"), v.askComment),
		widgets.MenuItem(widgets.GlyphArrow, tr.T("study.draw"), closing(draw)),
		v.guessingSwitch(),
		playOn.SetEnabled(!s.Game().Outcome().Over()),
		v.repertoireItem(),
		widgets.MenuItem(widgets.GlyphBoard, tr.T("editor.edit_position"), func() { v.SetUp(*position) }),
		v.editItems(),
		cut,
	))
}

func (v *view) flip() {
	v.session.Flip()
	v.Nav.Reader.Say(boardview.SpokenSides(v.now.Flipped))
}

func (v *view) details() string {
	r, opening := &v.now.Recording, openings.Of(v.now.MainLine)
	parts := []string{
		format.When(r.Date, library.PrecisionOf(r), v.Nav.Clock.Now()),
		place(r),
		format.Ending(r.Outcome, r.White, r.Black),
		opening.ECO + " " + opening.Name,
	}
	isUnknown := func(part string) bool { return strings.Trim(part, " ?") == "" }
	return strings.Join(slices.DeleteFunc(parts, isUnknown), " · ")
}

// place is the Site tag, unless that is a web address.
func place(r *recordings.Recording) string {
	if site := r.Tag("Site"); !strings.Contains(site, "://") {
		return widgets.Shorten(site, 60)
	}
	return ""
}

func (v *view) askPlayOn(position rules.Position) {
	computer, friend := func() { v.PlayComputer(&position) }, func() { v.PlayFriend(&position) }
	v.Nav.ShowSheet(tr.T("study.play_from_here"), widgets.Column(0,
		widgets.MenuItem(widgets.GlyphEngine, tr.T("study.against_computer"), v.Nav.Closing(computer)),
		widgets.MenuItem(widgets.GlyphPerson, tr.T("study.against_friend"), v.Nav.Closing(friend)),
	))
}

func (v *view) askComment() {
	title, prose := moveText(v.now.At), v.now.Comment()
	if widgets.Shorten(prose, library.MaxComment) != prose {
		v.Nav.ShowSheet(title, widgets.Note(tr.T("study.comment_too_long")),
			widgets.Secondary(tr.T("common.copy"), v.Nav.Closing(func() { v.Share.Copy(prose) })))
		return
	}
	at, field := v.now.At, widgets.NewTextArea(tr.T("study.comment"), prose)
	save := func() {
		typed, err := library.CleanComment(field.Text)
		if err != nil {
			field.SetProblem(format.Error(err))
			return
		}
		v.Nav.CloseSheet()
		v.session.Go(at) // autoplay may have gone on
		v.session.SetComment(typed)
	}
	sheet := v.Nav.ShowSheet(title, field.View, forms.CancelOr(v.Nav, widgets.Primary(tr.T("common.save"), save)))
	sheet.OnDismiss = save // only Cancel drops what was typed
	v.Nav.Focus(field)
}
