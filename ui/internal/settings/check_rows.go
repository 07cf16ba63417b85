package settings

import (
	"errors"

	"sixtyfour/internal/selfcheck"
	"sixtyfour/mobile"
	"sixtyfour/ui/internal/kit"
	"sixtyfour/ui/internal/say"
)

// draw lists the failures first, where they are seen without scrolling.
func (c *phoneCheck) draw() {
	var failed, passed []kit.Object
	for _, r := range c.results {
		if r.Err != nil {
			failed = append(failed, resultRow(r))
		} else {
			passed = append(passed, resultRow(r))
		}
	}
	c.rows.Objects = append(append([]kit.Object{}, failed...), passed...)
	switch {
	case c.running:
		c.summary.SetText(say.T("Checking…"))
	case len(failed) > 0:
		c.summary.SetText(say.N("{n} checks failed", len(failed)))
	default:
		c.summary.SetText(say.N("{n} checks passed", len(passed)))
	}
	for _, button := range []*kit.Button{c.files, c.copy, c.share} {
		button.SetEnabled(!c.running)
	}
	kit.Relayout(c.page.View)
}

func resultRow(r selfcheck.Result) kit.Object {
	icon, verdict := kit.NewIcon(kit.GlyphTick, kit.AccentInk), say.T("passed|a check")
	if r.Err != nil {
		icon, verdict = kit.NewIcon(kit.GlyphClose, kit.Danger), say.T("failed|a check")
	}
	title := kit.NewText(checkTitle(r.Name), kit.Body.Wrapped(2))
	title.Spoken = func() string { return checkTitle(r.Name) + ", " + verdict }
	detail := kit.NewText(resultDetail(r), kit.Detail.Wrapped(6))
	detail.Hidden = r.Text() == ""
	return kit.Row(12, kit.Column(0, icon), kit.Grow(kit.Middle(kit.Column(0, title, detail))))
}

// resultDetail translates what a player can do something about. The rest is for the report's reader.
func resultDetail(r selfcheck.Result) string {
	switch {
	case errors.Is(r.Err, selfcheck.ErrNoNetwork):
		return say.T("No Wi-Fi or hotspot was found. Only nearby games need one.")
	case r.Text() == mobile.Silenced:
		return say.T("Switched off in the phone’s settings")
	default:
		return r.Text()
	}
}

func checkTitle(name selfcheck.Name) string {
	titles := map[selfcheck.Name]string{
		selfcheck.Name(mobile.FeatureModel):        say.T("Device"),
		selfcheck.Name(mobile.FeatureZone):         say.T("Time zone"),
		selfcheck.Name(mobile.FeatureScale):        say.T("Screen"),
		selfcheck.Name(mobile.FeatureSound):        say.T("Sounds"),
		selfcheck.Name(mobile.FeatureVibration):    say.T("Vibration"),
		selfcheck.Name(mobile.FeatureKeepAwake):    say.T("Keeping the screen on"),
		selfcheck.Name(mobile.FeatureStatusBar):    say.T("Status bar"),
		selfcheck.Name(mobile.FeatureEdgeGuard):    say.T("Dragging from the screen’s edge"),
		selfcheck.Name(mobile.FeatureKeyboard):     say.T("Keyboard"),
		selfcheck.Name(mobile.FeaturePresence):     say.T("Noticing when the app is left"),
		selfcheck.Name(mobile.FeatureScreenReader): say.T("Screen reader"),
		selfcheck.Name(mobile.FeatureShare):        say.T("Sharing"),
		clipboardName:                              say.T("Copy and paste"),
		saveFileName:                               say.T("Saving a file"),
		openFileName:                               say.T("Opening a file"),
		selfcheck.StoreName:                        say.T("Saving and restoring games"),
		selfcheck.VectorCodeName:                   say.T("The engine’s vector code"),
		selfcheck.EngineName:                       say.T("The engine’s search"),
		selfcheck.NetworkName:                      say.T("Network for nearby games"),
	}
	return titles[name]
}
