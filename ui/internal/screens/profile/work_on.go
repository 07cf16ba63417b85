package profile

import (
	"sixtyfour/internal/motifs"
	"sixtyfour/internal/training/mistakes"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// workOn offers the games that are left to review, and has a card for each way to look at the player's mistakes.
func (d Deps) workOn(p *mistakes.Progress, backlog *mistakes.Backlog) widgets.Object {
	parts := widgets.Column(8)
	if !backlog.IsEmpty() {
		parts.Add(d.reviewAllEntry(backlog))
	}
	switch {
	case len(p.Phases) > 0:
		parts.Add(d.topicCards(p))
	case backlog.IsEmpty():
		advice := widgets.NewText(tr.T("work_on.how_to_start"), widgets.Body.In(widgets.Dim).Wrapped(14))
		parts.Add(widgets.OnCard(widgets.Pad(widgets.Margin, 12, advice)))
	}
	return widgets.Section(tr.T("work_on.title"), parts)
}

func (d Deps) reviewAllEntry(backlog *mistakes.Backlog) widgets.Object {
	detail := tr.N("batch.games_to_review", len(backlog.Games))
	if len(backlog.Games) == 0 {
		detail = tr.T("batch.say_which_are_yours")
	}
	return cards.Entry(d.Pieces, rules.Queen.Of(rules.White), tr.T("batch.review_all"), detail, d.ReviewAll)
}

func (d Deps) topicCards(p *mistakes.Progress) widgets.Object {
	return widgets.Column(8,
		topicCard(tr.T("work_on.habits"), d.habitRows(p.Habits)),
		topicCard(tr.T("work_on.phases"), d.phaseRows(p.Phases)),
		topicCard(tr.T("work_on.openings"), d.openingRows(p.Openings)),
		topicCard(tr.T("work_on.time_trouble"), d.timeTroubleRows(&p.TimeTrouble)),
	)
}

// topicCard is hidden if it has no rows.
func topicCard(heading string, rows []widgets.Object) widgets.Object {
	title := widgets.Inset(widgets.Margin, 8, widgets.Margin, 2, widgets.NewText(heading, widgets.Strong.Wrapped(3)))
	card := widgets.OnCard(widgets.Pad(0, 4, widgets.Column(0, append([]widgets.Object{title}, rows...)...)))
	card.Hidden = len(rows) == 0
	return card
}

func topicNote(text string) widgets.Object {
	return widgets.Inset(widgets.Margin, 4, widgets.Margin, 8, widgets.NewText(text, widgets.Detail.Wrapped(8)))
}

// topic is one row of a card.
type topic struct {
	name string
	// figure stands at the end of the name's line, and below stands under that line. Either may be empty.
	figure string
	below  widgets.Object
	// spoken is the whole row for a screen reader.
	spoken   string
	examples []mistakes.Example
	// open, if set, is where the row leads in place of the examples.
	open func()
}

// topicRow leads to the topic's examples, if it has any.
func (d Deps) topicRow(t topic) widgets.Object {
	name := widgets.NewText(t.name, widgets.Body.Wrapped(4))
	texts := widgets.Column(4, widgets.Row(8, widgets.Grow(name), widgets.NewText(t.figure, widgets.Strong)))
	if t.below != nil {
		texts.Add(t.below)
	}
	const arrowSize = 24
	row := func(arrow widgets.Object) widgets.Object {
		parts := widgets.Row(4, widgets.Grow(widgets.Middle(texts)), widgets.Fixed(arrowSize, arrowSize, arrow))
		return widgets.Stack(widgets.Gap(widgets.TouchSize), widgets.Inset(widgets.Margin, 8, 8, 8, parts))
	}
	if t.open == nil && len(t.examples) > 0 {
		t.open = func() { d.Nav.Push(d.examplesScreen(t.name, t.examples)) }
	}
	if t.open == nil {
		return row(widgets.Stack())
	}
	return widgets.NewButton(t.spoken, widgets.Clear, row(widgets.NewIcon(widgets.GlyphNext, widgets.Dim)), t.open)
}

// countedRow is a row whose figure is the number of its examples.
func (d Deps) countedRow(name string, examples []mistakes.Example) widgets.Object {
	spoken := tr.T("profile.mistake_once", name)
	if len(examples) > 1 {
		spoken = tr.N("profile.mistake_times", len(examples), name)
	}
	return d.topicRow(topic{name: name, figure: tr.Number(len(examples)), spoken: spoken, examples: examples})
}

func (d Deps) habitRows(habits []mistakes.Habit) (rows []widgets.Object) {
	if len(habits) == 0 {
		return []widgets.Object{topicNote(tr.T("work_on.no_habits"))}
	}
	for _, habit := range habits {
		rows = append(rows, d.countedRow(tr.Phrase(habit.Name), habit.Examples))
	}
	return rows
}

func (d Deps) phaseRows(phases []mistakes.PhaseProgress) (rows []widgets.Object) {
	for _, phase := range phases {
		name, figure := phaseName(phase.Phase), rounded(phase.Accuracy)+"%"
		note := tr.N("work_on.mistakes", len(phase.Examples))
		if phase.IsWeakest {
			note = tr.T("work_on.weakest_phase") + " · " + note
		}
		rows = append(rows, d.topicRow(topic{
			name:     name,
			figure:   figure,
			below:    widgets.Column(4, cards.AccuracyBar(phase.Accuracy), widgets.NewText(note, widgets.Detail.Wrapped(3))),
			spoken:   name + ": " + figure + ", " + note,
			examples: phase.Examples,
		}))
	}
	return rows
}

func phaseName(phase motifs.Phase) string {
	switch phase {
	case motifs.Opening:
		return tr.T("work_on.opening")
	case motifs.Middlegame:
		return tr.T("work_on.middlegame")
	default:
		return tr.T("work_on.ending")
	}
}

func (d Deps) openingRows(openings []mistakes.OpeningProgress) (rows []widgets.Object) {
	for _, opening := range openings {
		score := tr.T("work_on.opening_score", tr.Number(opening.Wins), tr.Number(opening.Draws), tr.Number(opening.Losses))
		rows = append(rows, d.topicRow(topic{
			name:     opening.Name,
			below:    widgets.NewText(score, widgets.Detail.Wrapped(3)),
			spoken:   opening.Name + ": " + score,
			examples: opening.Examples,
		}))
	}
	return rows
}

func (d Deps) timeTroubleRows(trouble *mistakes.TimeTrouble) []widgets.Object {
	meaning := tr.T("work_on.time_trouble_means")
	switch {
	case trouble.Games == 0:
		return nil
	case len(trouble.Examples) == 0:
		return []widgets.Object{topicNote(tr.T("work_on.no_time_trouble") + " " + meaning)}
	default:
		return []widgets.Object{
			d.countedRow(tr.T("work_on.mistakes_in_time_trouble"), trouble.Examples),
			topicNote(meaning + " " + tr.T("work_on.mistakes_with_clock", tr.Number(trouble.Mistakes))),
		}
	}
}
