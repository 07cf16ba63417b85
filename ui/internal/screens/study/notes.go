package study

import (
	"sixtyfour/internal/analysis"
	"sixtyfour/internal/library"
	"sixtyfour/recordings"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

func (v *view) movesTab() []widgets.Object {
	notes := withoutNil(v.outcome(), v.comment(), v.alternatives())
	if len(notes) == 0 && v.now.AtStart() {
		return []widgets.Object{line(tr.T("study.instructions"), widgets.Dim)}
	}
	return notes
}

// renderFooter fills the row that lies under every tab's page while there is something to say or do.
func (v *view) renderFooter() {
	v.footer.Objects = withoutNil(v.footerContent())
	widgets.SetVisible(v.footer, len(v.footer.Objects) > 0)
}

func (v *view) footerContent() widgets.Object {
	switch s := &v.now; {
	case s.Playing:
		return widgets.Pad(12, 4, widgets.Row(8, widgets.Grow(line(moveText(s.At), widgets.Dim)), v.speedButton()))
	case s.Remark != nil:
		return widgets.Pad(12, 0, line(tr.Phrase(s.Remark), widgets.AccentText))
	default:
		return v.sideLineActions()
	}
}

func moveText(n *recordings.Node) string {
	if n.Parent() == nil {
		return tr.T("study.before_first_move")
	}
	return recordings.MoveText(n.Game, true) + analysis.Signs(n)
}

func line(text string, color widgets.ColorRole) widgets.Object {
	style := widgets.Style{Size: 14, Color: color}.Centered().Wrapped(4)
	return widgets.Stack(widgets.Gap(40), widgets.NewText(text, style).SetLive(color != widgets.Dim))
}

// outcome says how the game ended, if it did so at the cursor.
func (v *view) outcome() widgets.Object {
	s := &v.now
	if !s.ShowsOutcome() {
		return nil
	}
	ending := format.Ending(s.Outcome, s.Recording.White, s.Recording.Black)
	return line(format.Score(s.Outcome.Result)+" · "+ending, widgets.Foreground)
}

func (v *view) comment() widgets.Object {
	prose := v.now.Comment()
	if prose == "" {
		return nil
	}
	text := widgets.NewText(widgets.Shorten(prose, library.MaxComment), widgets.Body.Wrapped(200))
	return widgets.NewButton(tr.T("study.edit_comment"), widgets.Card, widgets.Pad(12, 10, text), v.askComment)
}

func (v *view) alternatives() widgets.Object {
	nodes, instead := v.now.Alternatives()
	if len(nodes) == 0 {
		return nil
	}
	heading := tr.T("study.next_moves")
	if instead {
		heading = tr.T("study.alternative_moves")
	}
	section := widgets.Section(heading)
	for _, n := range nodes {
		moves := boardview.LineText(n.End().Game, n.Game.Plies(), 6)
		text := widgets.Pad(12, 0, widgets.NewText(moves, widgets.Body))
		section.Objects = append(section.Objects, widgets.NewButton(moves, widgets.Card, text, func() { v.session.Go(n) }))
	}
	return section
}

func (v *view) sideLineActions() widgets.Object {
	branch := v.now.At.Branch()
	if branch == nil {
		return nil
	}
	leave := widgets.Action(widgets.GlyphClose, tr.T("study.leave_line"), func() { v.session.Go(branch.Parent()) })
	promote := widgets.Action(widgets.GlyphUp, tr.T("study.promote_line"), func() {
		v.Nav.OfferUndo(tr.T("study.line_promoted"), v.session.Promote())
	})
	promote.Hidden = !v.now.CanPromote
	remove := widgets.Action(widgets.GlyphDelete, tr.T("common.delete"), func() {
		if undo := v.session.DeleteSideLine(); undo != nil {
			v.Nav.OfferUndo(tr.T("study.line_deleted"), undo)
		}
	})
	return widgets.OnCard(widgets.Stack(widgets.Gap(widgets.BarHeight), widgets.EqualRow(0, leave, promote, remove)))
}
