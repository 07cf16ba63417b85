package profile

import (
	"strconv"

	"sixtyfour/internal/activity"
	"sixtyfour/internal/app"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// showFamily opens the page on which a parent or a coach sees everyone's progress.
func (d Deps) showFamily() {
	nav.LoadHere(d.Nav, tr.T("error.profile_not_read"), d.People.Family, func(family app.Family) {
		page := widgets.Column(12, d.familyList(family))
		if family.Locked > 0 {
			page.Add(widgets.Note(tr.T("family.locked_are_hidden", tr.Number(family.Locked))))
		}
		d.Nav.Push(d.Nav.Subpage(tr.T("family.title"), page))
	})
}

func (d Deps) familyList(family app.Family) widgets.Object {
	if len(family.Members) == 0 {
		add := widgets.Primary(tr.T("players.add"), d.askNewPlayer)
		return widgets.Column(12, widgets.NewText(tr.T("family.empty"), widgets.Body.Wrapped(6)), add)
	}
	list, byActivity := widgets.Column(8, d.memberCards(family.Members)...), false
	sort := func() {
		members := family.Members
		if byActivity {
			members = family.ByActivity()
		}
		list.Objects = d.memberCards(members)
		list.Refresh()
	}
	order := widgets.Choice(&byActivity, sort,
		widgets.Opt(tr.T("family.by_name"), false), widgets.Opt(tr.T("family.by_activity"), true))
	order.Hidden = len(family.Members) <= fewPlayers
	active := tr.T("family.active", tr.Number(family.Active()), tr.Number(len(family.Members)))
	return widgets.Column(12, widgets.Note(active), order, list)
}

func (d Deps) memberCards(members []app.Member) (all []widgets.Object) {
	for i := range members {
		all = append(all, d.memberCard(&members[i]))
	}
	return all
}

func (d Deps) memberCard(m *app.Member) widgets.Object {
	texts := widgets.Column(0,
		widgets.NewText(m.Name, widgets.Strong.Shrinking()),
		figureGrid(standingOf(m), tr.T("family.no_rating"), widgets.Detail),
	)
	who := widgets.Row(12, cards.PictureOf(d.Pieces, m.Account, 44), widgets.Grow(widgets.Middle(texts)))
	parts := widgets.Column(8, who)
	if m.Week.ActiveDays() == 0 {
		texts.Add(widgets.NewText(tr.T("family.nothing_this_week"), widgets.Detail.Wrapped(2)))
	} else {
		parts.Add(figureGrid(deedsOf(m.Week), tr.T("family.only_tried"), widgets.Style{Size: 14}))
		parts.Add(activeDays(m.Week))
	}
	return widgets.OnCard(widgets.Pad(12, 10, parts))
}

// standingOf returns the figures that say how far a player has got.
func standingOf(m *app.Member) (figures []string) {
	if m.Stars != 0 {
		figures = append(figures, tr.N("lesson.stars", m.Stars))
	}
	if m.Rating != 0 {
		figures = append(figures, tr.T("family.game_rating", strconv.Itoa(m.Rating)))
	}
	if m.PuzzleRating != 0 {
		figures = append(figures, tr.T("family.puzzle_rating", strconv.Itoa(m.PuzzleRating)))
	}
	return figures
}

// deedsOf says what a player has done in a week.
func deedsOf(week activity.Week) (deeds []string) {
	if count := week.Total(activity.GamePlayed) + week.Total(activity.LittleGame); count > 0 {
		deeds = append(deeds, tr.N("family.games", count))
	}
	if count := week.Total(activity.LessonTask); count > 0 {
		deeds = append(deeds, tr.N("family.lesson_tasks", count))
	}
	if count := week.Total(activity.PuzzleSolved); count > 0 {
		deeds = append(deeds, tr.N("family.puzzles", count))
	}
	if count := week.Total(activity.MistakeFixed); count > 0 {
		deeds = append(deeds, tr.N("family.mistakes", count))
	}
	if count := week.Total(activity.OpeningMove); count > 0 {
		deeds = append(deeds, tr.N("today.opening_moves", count))
	}
	if count := week.Total(activity.EndgamePassed); count > 0 {
		deeds = append(deeds, tr.N("family.endgames", count))
	}
	return deeds
}

// figureGrid puts figures in columns, so that no line breaks between a number and its words unless it must.
func figureGrid(figures []string, ifNone string, style widgets.Style) widgets.Object {
	if len(figures) == 0 {
		figures = []string{ifNone}
	}
	var widest float32
	var texts []widgets.Object
	for _, figure := range figures {
		widest = max(widest, style.Measure(figure).Width)
		texts = append(texts, widgets.NewText(figure, style.Wrapped(2)))
	}
	const leastWidth, gap = 110, 8
	return widgets.Grid(0, max(widest+gap, leastWidth), texts...)
}

// activeDays has a mark for each day, with today's at the end, and says how many of them were active.
func activeDays(week activity.Week) widgets.Object {
	const markSize = 10
	marks := widgets.Row(4)
	for _, day := range week {
		mark := widgets.Fixed(markSize, 2, widgets.NewPanel(widgets.Faint, 1))
		if len(day) > 0 {
			mark = widgets.Fixed(markSize, markSize, widgets.NewPanel(widgets.Success, markSize/2))
		}
		marks.Add(mark)
	}
	days := widgets.NewText(tr.N("family.days", week.ActiveDays()), widgets.Detail.Wrapped(2))
	return widgets.Row(12, marks, widgets.Grow(days))
}
