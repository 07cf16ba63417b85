package study

import (
	"slices"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/analysis"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// tab is one of the pages under the board.
type tab struct {
	button *widgets.Button
	// content returns what the page shows of the present snapshot. Parts that are nil are left out.
	// The Moves tab has none, because its list is not built anew for each snapshot.
	content func() []widgets.Object
}

// tabs is the row of tabs, and the one that the player has chosen.
type tabs struct {
	holder                          *fyne.Container // has the row, or what a mode shows in its place
	row                             *widgets.TabRow
	moves, review, engine, explorer *tab
	chosen                          *tab
}

// buildTabs lists the tabs. Another one needs only a line here, and a function for its content.
func (v *view) buildTabs() {
	var buttons []*widgets.Button
	add := func(label string, content func() []widgets.Object) *tab {
		t := &tab{content: content}
		t.button = widgets.TabButton(label, func() { v.chooseTab(t) })
		buttons = append(buttons, t.button)
		return t
	}
	v.tabs.moves = add(tr.T("study.tab_moves"), nil)
	v.tabs.review = add(tr.T("study.tab_review"), v.reviewTab)
	v.tabs.engine = add(tr.T("study.tab_engine"), v.engineTab)
	v.tabs.explorer = add(tr.T("explorer.title"), v.explorerContent)
	v.tabs.row = widgets.NewTabRow(buttons...)
	v.tabs.holder = widgets.Stack()
	v.tabs.chosen = v.tabs.moves
}

// chooseTab shows a tab. The engine runs only while its own is shown.
func (v *view) chooseTab(t *tab) {
	v.tabs.chosen = t
	v.page.scroll.ScrollTo(0)
	v.leaveMode()
	v.session.SetEngine(t == v.tabs.engine)
}

// shownTab is the chosen one, unless that is Moves and the moves stand beside the board anyway.
func (v *view) shownTab() *tab {
	if v.tabs.chosen == v.tabs.moves && v.layout.movesBeside {
		return v.tabs.review
	}
	return v.tabs.chosen
}

func (v *view) renderTabs() {
	shown := v.shownTab()
	widgets.SetVisible(v.tabs.moves.button, !v.layout.movesBeside)
	v.tabs.row.Select(shown.button)
	row, content := widgets.Object(v.tabs.row.View), shown.content
	switch v.now.Mode {
	case analysis.Studying:
	case analysis.Drawing:
		row, content = v.drawingRow(), v.drawingPage
	case analysis.Guessing:
		row, content = v.guessingRow(), nil
	}
	v.tabs.holder.Objects = []widgets.Object{row}
	v.page.show(content)
	widgets.SetVisible(v.layout.moves, content == nil || v.layout.movesBeside)
	if v.layout.moves.Visible() {
		v.moves.show(&v.now)
	}
}

// page is the scrolling column that holds a tab's content.
type page struct {
	scroll *widgets.Scroll
	column *fyne.Container
}

func newPage() page {
	column := widgets.Column(8)
	return page{scroll: widgets.NewScroll(widgets.Inset(12, 8, 12, 8, column)), column: column}
}

// show fills the page, or hides it if content is nil.
func (p page) show(content func() []widgets.Object) {
	p.column.Objects = nil
	if content != nil {
		p.column.Objects = withoutNil(content()...)
	}
	widgets.SetVisible(p.scroll, content != nil)
}

func withoutNil(parts ...widgets.Object) []widgets.Object {
	return slices.DeleteFunc(parts, func(o widgets.Object) bool { return o == nil })
}
