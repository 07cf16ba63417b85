package screen

import (
	"sixtyfour/ui/internal/kit"
	"sixtyfour/ui/internal/say"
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
func (e *Env) TabPage(current Tab, title, body kit.Object) *Screen {
	tabs := []*kit.Button{
		PlayTab:       kit.Action(kit.GlyphHome, say.T("Play|the first tab"), e.Go.Home),
		RecordingsTab: kit.Action(kit.GlyphList, say.T("Recordings"), e.Go.Recordings),
		ProfileTab:    kit.Action(kit.GlyphPerson, say.T("Profile"), e.Go.Profile),
	}
	var buttons []kit.Object
	for _, tab := range tabs {
		buttons = append(buttons, tab.SetInk(kit.Dim))
	}
	tabs[current].SetInk(kit.AccentInk).Mark()
	return &Screen{View: kit.Column(0, title, kit.Grow(e.AboveToasts(body, kit.BarHeight)), kit.Bar(buttons...)), OnBack: func() bool {
		if current != PlayTab {
			e.Go.Home()
		}
		return current != PlayTab
	}}
}
