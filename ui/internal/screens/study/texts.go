package study

import (
	"sixtyfour/internal/analysis"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

func moveText(n *recordings.Node) string {
	if n.Parent() == nil {
		return tr.T("study.before_first_move")
	}
	return recordings.MoveText(n.Game, true) + analysis.Signs(n)
}

func resultText(outcome rules.Outcome, r *recordings.Recording) string {
	return format.Score(outcome.Result) + " · " + format.Ending(outcome, r.White, r.Black)
}

// line is a short centred text. A screen reader says it unasked, unless it is dim.
func line(text string, color widgets.ColorRole) widgets.Object {
	style := widgets.Style{Size: 14, Color: color}.Centered().Wrapped(4)
	return widgets.Stack(widgets.Gap(40), widgets.NewText(text, style).SetLive(color != widgets.Dim))
}
