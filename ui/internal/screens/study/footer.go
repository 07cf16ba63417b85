package study

import (
	"sixtyfour/internal/analysis"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// renderFooter fills the row that lies under every tab's page while there is something to say or do.
func (v *view) renderFooter() {
	v.footer.Objects = withoutNil(v.footerContent())
	widgets.SetVisible(v.footer, len(v.footer.Objects) > 0)
}

func (v *view) footerContent() widgets.Object {
	switch s := &v.now; {
	case s.Remark != nil:
		return footerRow(line(tr.Phrase(s.Remark), widgets.AccentText))
	case s.Playing:
		return footerRow(widgets.Row(8, widgets.Grow(line(moveText(s.At), widgets.Dim)), v.speedButton()))
	case s.Mode == analysis.Guessing:
		return footerRow(guessAnswer(s))
	case s.Mode == analysis.Drawing, v.isExploring():
		return nil
	case s.InSideLine() && (v.layout.isRoomy() || v.shownTab() == v.tabs.moves):
		return footerRow(v.sideLineActions())
	case !v.layout.isRoomy():
		return nil
	case s.AtStart() && !s.AtEnd() && v.shownTab() == v.tabs.moves && s.Comment() == "":
		return footerRow(line(tr.T("study.instructions"), widgets.Dim))
	default:
		return nil
	}
}

// footerRow puts a border above the footer's content, where the page scrolls out of view.
func footerRow(content widgets.Object) widgets.Object {
	return widgets.Column(0, border(), widgets.Stack(widgets.Gap(rowHeight), widgets.Pad(12, 0, content)))
}

func border() widgets.Object {
	return widgets.Stack(widgets.Gap(1), widgets.NewPanel(widgets.Raised, 0))
}

// sideLineActions is a row of what can be done with the cursor's side line. The menu has it too.
func (v *view) sideLineActions() widgets.Object {
	branch, closing := v.now.At.Branch(), v.Nav.Closing
	leave := widgets.Action(widgets.GlyphClose, tr.T("study.leave_line"), closing(func() {
		v.session.Go(branch.Parent())
	}))
	promote := widgets.Action(widgets.GlyphUp, tr.T("study.promote_line"), closing(func() {
		v.Nav.OfferUndo(tr.T("study.line_promoted"), v.session.Promote())
	}))
	promote.Hidden = !v.now.CanPromote
	remove := widgets.Action(widgets.GlyphDelete, tr.T("common.delete"), closing(func() {
		if undo := v.session.DeleteSideLine(); undo != nil {
			v.Nav.OfferUndo(tr.T("study.line_deleted"), undo)
		}
	}))
	remove.Hidden = !branch.Kept()
	return widgets.EqualRow(0, leave, promote, remove)
}
