package study

import (
	"regexp"
	"slices"
	"strings"

	"sixtyfour/internal/library"
	"sixtyfour/recordings"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

var commands = regexp.MustCompile(`\[%[^\]]*\]`)

// splitComment parts what a person wrote from commands such as [%eval 0.3].
func splitComment(comment string) (prose, forPrograms string) {
	if !strings.Contains(comment, "[%") {
		return comment, ""
	}
	return strings.Join(strings.Fields(commands.ReplaceAllString(comment, " ")), " "), strings.Join(commands.FindAllString(comment, -1), " ")
}

// drawNotes fills the panel with what there is to say of the cursor's position.
func (v *view) drawNotes() {
	at := v.cursor.At()
	prose, _ := splitComment(at.Move.Before + " " + at.Move.Comment)
	v.notes.Objects = slices.DeleteFunc([]widgets.Object{
		v.plotRow(), v.verdictCard(), v.status(), v.sideLineActions(), v.engineLines(), v.comment(strings.TrimSpace(prose)), v.alternatives(), v.summary(),
	}, func(o widgets.Object) bool { return o == nil })
	if button := v.reviewButton(); len(v.notes.Objects) == 0 {
		hint := tr.T("Tap the right or left of the board to step. Move a piece to try a side line.")
		if at.Parent() != nil {
			hint = moveText(at)
		}
		speed := v.speedButton()
		widgets.SetVisible(speed, !v.cursor.AtEnd())
		v.notes.Objects = []widgets.Object{widgets.Row(8, widgets.Grow(line(hint, widgets.Dim)), speed)}
		if button != nil {
			v.notes.Objects = []widgets.Object{widgets.Row(8, widgets.Grow(button), speed), line(hint, widgets.Dim)}
		}
	} else if button != nil {
		v.notes.Objects = append(v.notes.Objects, button)
	}
	if least := v.leastPanel(); least != v.laidFor {
		v.laidFor = least
		widgets.Relayout(v.desk)
	}
	if v.notesOf != at {
		v.notesOf = at
		v.panel.ScrollTo(0)
	}
	widgets.Relayout(v.panel)
}

// leastPanel has the board make room for a verdict or the engine's lines on a short screen.
func (v *view) leastPanel() float32 {
	if v.showsPlot() || v.analysing {
		return 156
	}
	return 96
}

func moveText(n *recordings.Node) string {
	if n.Parent() == nil {
		return tr.T("Before the first move")
	}
	return recordings.MoveText(n.Game, true) + signs(n)
}

func line(text string, tone widgets.ColorRole) widgets.Object {
	return widgets.Stack(widgets.Gap(40), widgets.NewText(text, widgets.Style{Size: 14, Color: tone}.Centered().Wrapped(4)).SetLive(tone != widgets.Dim))
}

func (v *view) status() widgets.Object {
	r, at := &v.recording, v.cursor.At()
	switch outcome := v.cursor.Outcome(at); {
	case v.playing:
		return widgets.Row(8, widgets.Grow(line(moveText(at), widgets.Dim)), v.speedButton())
	case v.remark != "":
		return line(v.remark, widgets.AccentText)
	case outcome.Over() && (v.cursor.AtEnd() || at.Branch() == nil && outcome == r.Outcome && at.Game.Plies() == len(r.Moves)):
		return line(screen.Score(outcome.Result)+" · "+screen.Ending(outcome, r.White, r.Black), widgets.Foreground)
	default:
		return nil
	}
}

func (v *view) comment(prose string) widgets.Object {
	if prose == "" {
		return nil
	}
	return widgets.NewButton(tr.T("Edit the comment"), widgets.Card, widgets.Pad(12, 10, widgets.NewText(screen.Cut(prose, library.MaxComment), widgets.Body.Wrapped(200))), v.askComment)
}

// alternatives offers the moves from here if there are several, else the others
// that could have led here.
func (v *view) alternatives() widgets.Object {
	at := v.cursor.At()
	heading, nodes := tr.T("Next"), at.Children()
	if len(nodes) < 2 {
		if at.Parent() == nil || len(at.Parent().Children()) < 2 {
			return nil
		}
		heading, nodes = tr.T("Instead"), slices.DeleteFunc(slices.Clone(at.Parent().Children()), func(n *recordings.Node) bool { return n == at })
	}
	section := widgets.Section(heading)
	for _, n := range nodes {
		text := boardview.LineText(n.End().Game, n.Game.Plies(), 6)
		section.Objects = append(section.Objects, widgets.NewButton(text, widgets.Card, widgets.Pad(12, 0, widgets.NewText(text, widgets.Body)), func() { v.goTo(n) }))
	}
	return section
}

func (v *view) sideLineActions() widgets.Object {
	at := v.cursor.At()
	branch := at.Branch()
	if branch == nil {
		return nil
	}
	keep := widgets.Action(widgets.GlyphSave, tr.T("Keep"), func() { v.edit(v.cursor.Keep) })
	if at.End().Kept() {
		keep.SetEnabled(false).SetLabel(tr.T("Kept"))
	}
	promote := widgets.Action(widgets.GlyphUp, tr.T("Promote|a side line"), func() { v.editMovesOf(branch.Parent(), v.cursor.Promote, tr.T("The line is promoted")) })
	promote.Hidden = !v.cursor.CanPromote()
	return widgets.OnCard(widgets.Stack(widgets.Gap(widgets.BarHeight), widgets.EqualRow(0,
		widgets.Action(widgets.GlyphUndo, tr.T("Leave|a side line"), func() { v.goTo(branch.Parent()) }),
		keep, promote,
		widgets.Action(widgets.GlyphDelete, tr.T("Delete"), func() {
			if branch.Kept() {
				v.editMovesOf(branch.Parent(), v.cursor.Delete, tr.T("The side line is deleted"))
				return
			}
			v.cursor.Delete()
			v.moved()
		}),
	)))
}

// edit changes the moves or their notes, and saves them.
func (v *view) edit(change func()) {
	change()
	v.cursor.Store(&v.recording)
	v.save()
	v.moved()
}

// editMovesOf is edit for a change to the moves that follow a node, and offers to undo it.
func (v *view) editMovesOf(n *recordings.Node, change func(), said string) {
	at, restore := v.cursor.At(), n.Checkpoint()
	v.edit(change)
	v.env.OfferUndo(said, func() {
		if v.closed {
			v.undoAfterLeaving(restore)
			return
		}
		v.edit(func() {
			restore()
			if at.InTree() {
				v.cursor.Go(at)
			} else {
				v.cursor.Go(v.cursor.Root())
			}
		})
	})
}

// undoAfterLeaving must not overwrite what has been done to the recording elsewhere.
func (v *view) undoAfterLeaving(restore func()) {
	env, owner, was := v.env, v.env.Account.Profile, v.recording
	restore()
	v.cursor.Store(&v.recording)
	r := v.recording
	env.Try(tr.T("The change could not be saved"), func() error { return env.Library.SaveMovesOver(owner, was, r) }, env.Reshow)
}

func (v *view) save() {
	env, owner, r := v.env, v.env.Account.Profile, v.recording
	env.Try(tr.T("The change could not be saved"), func() error { return env.Library.Save(owner, r) }, nil)
}

func (v *view) askComment() {
	at := v.cursor.At()
	prose, forPrograms := splitComment(at.Move.Before + " " + at.Move.Comment)
	if screen.Cut(prose, library.MaxComment) != prose {
		v.env.ShowSheet(moveText(at), widgets.Note(tr.T("This comment is too long to edit here.")),
			widgets.Secondary(tr.T("Copy"), v.env.Closing(func() { v.env.Copy(prose) })))
		return
	}
	field := widgets.NewTextArea(tr.T("Comment"), strings.TrimSpace(prose))
	save := func() {
		typed, err := library.CleanComment(field.Text)
		if err != nil {
			field.SetProblem(screen.Advice(err))
			return
		}
		if v.env.CloseSheet(); typed != strings.TrimSpace(prose) {
			v.edit(func() {
				at.Move.Before, at.Move.Comment = "", strings.TrimSpace(forPrograms+" "+typed)
				v.cursor.Keep()
			})
		}
	}
	// What is typed is kept however the sheet is left, but for Cancel.
	v.env.ShowSheet(moveText(at), field.View, widgets.EqualRow(8, widgets.Secondary(tr.T("Cancel"), v.env.CloseSheet), widgets.Primary(tr.T("Save"), save))).Leave = save
	v.env.Focus(field)
}
