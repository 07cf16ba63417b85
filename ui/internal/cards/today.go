package cards

import (
	"sixtyfour/internal/training/today"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// Today returns the card that says what the day's training holds, and starts it. Any offers stand beside its
// words, and do not change its height.
func Today(o today.Overview, start func(), offers ...widgets.Object) widgets.Object {
	days := widgets.NewText(tr.N("today.days_running", o.Days), widgets.Label.In(widgets.AccentText).Shrinking())
	days.Hidden = o.Days < 2
	heading := widgets.Row(8, widgets.Grow(widgets.NewText(tr.T("today.title"), widgets.Strong)), widgets.Middle(days))
	contents := tr.N("today.puzzles", o.Puzzles)
	if o.Exercises > 0 {
		contents += " · " + tr.N("today.mistakes", o.Exercises)
	}
	if o.Openings > 0 {
		contents += " · " + tr.N("today.opening_moves", o.Openings)
	}
	button := widgets.Primary(tr.N("today.train_for", o.Minutes()), start)
	switch {
	case o.IsDone:
		contents, button = tr.T("today.done"), widgets.Secondary(tr.T("today.train_more"), start)
	case o.IsBegun:
		button = widgets.Primary(tr.T("today.go_on"), start)
	}
	text := widgets.NewText(contents, widgets.Body.In(widgets.Dim).Wrapped(6).Shrinking())
	top := widgets.EqualRow(8, widgets.Column(2, heading, text))
	for _, offer := range offers {
		top.Add(widgets.Middle(offer))
	}
	column := widgets.Column(8, widgets.Stack(widgets.Gap(widgets.TouchSize), top), button)
	return widgets.OnCard(widgets.Pad(12, 12, column))
}
