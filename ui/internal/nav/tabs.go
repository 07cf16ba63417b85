package screen

import (
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// Tab is one of the screens that the bottom bar switches between.
type Tab int

// The tabs.
const (
	PlayTab Tab = iota
	RecordingsTab
	ProfileTab
)

// TabPage returns a tab's screen: its title, its body and the bottom bar.
func (e *Env) TabPage(current Tab, title, body widgets.Object) *Screen {
	tabs := []*widgets.Button{
		PlayTab:       widgets.Action(widgets.GlyphHome, tr.T("Play|the first tab"), e.Go.Home),
		RecordingsTab: widgets.Action(widgets.GlyphList, tr.T("Recordings"), e.Go.Recordings),
		ProfileTab:    widgets.Action(widgets.GlyphPerson, tr.T("Profile"), e.Go.Profile),
	}
	var buttons []widgets.Object
	for _, tab := range tabs {
		buttons = append(buttons, tab.SetForeground(widgets.Dim))
	}
	tabs[current].SetForeground(widgets.AccentText).MarkCurrent()
	return &Screen{View: widgets.Column(0, title, widgets.Grow(e.AboveToasts(body, widgets.BarHeight)), widgets.Bar(buttons...)), OnBack: func() bool {
		if current != PlayTab {
			e.Go.Home()
		}
		return current != PlayTab
	}}
}
