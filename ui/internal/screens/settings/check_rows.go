package settings

import (
	"errors"

	"sixtyfour/internal/selfcheck"
	"sixtyfour/mobile"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// render lists the failures first, where they are seen without scrolling.
func (c *phoneCheck) render() {
	var failed, passed []widgets.Object
	for _, r := range c.results {
		if r.Err != nil {
			failed = append(failed, resultRow(r))
		} else {
			passed = append(passed, resultRow(r))
		}
	}
	c.rows.Objects = append(append([]widgets.Object{}, failed...), passed...)
	switch {
	case c.running:
		c.summary.SetText(tr.T("Checking…"))
	case len(failed) > 0:
		c.summary.SetText(tr.N("{n} checks failed", len(failed)))
	default:
		c.summary.SetText(tr.N("{n} checks passed", len(passed)))
	}
	for _, button := range []*widgets.Button{c.files, c.copy, c.share} {
		button.SetEnabled(!c.running)
	}
	widgets.Relayout(c.page.View)
}

func resultRow(r selfcheck.Result) widgets.Object {
	icon, verdict := widgets.NewIcon(widgets.GlyphTick, widgets.AccentText), tr.T("passed|a check")
	if r.Err != nil {
		icon, verdict = widgets.NewIcon(widgets.GlyphClose, widgets.Danger), tr.T("failed|a check")
	}
	title := widgets.NewText(checkTitle(r.Name), widgets.Body.Wrapped(2))
	title.Spoken = func() string { return checkTitle(r.Name) + ", " + verdict }
	detail := widgets.NewText(resultDetail(r), widgets.Detail.Wrapped(6))
	detail.Hidden = r.Text() == ""
	return widgets.Row(12, widgets.Column(0, icon), widgets.Grow(widgets.Middle(widgets.Column(0, title, detail))))
}

// resultDetail translates what a player can do something about. The rest is for the report's reader.
func resultDetail(r selfcheck.Result) string {
	switch {
	case errors.Is(r.Err, selfcheck.ErrNoNetwork):
		return tr.T("No Wi-Fi or hotspot was found. Only nearby games need one.")
	case r.Text() == mobile.Silenced:
		return tr.T("Switched off in the phone’s settings")
	default:
		return r.Text()
	}
}

func checkTitle(name selfcheck.Name) string {
	titles := map[selfcheck.Name]string{
		selfcheck.Name(mobile.FeatureModel):        tr.T("Device"),
		selfcheck.Name(mobile.FeatureZone):         tr.T("Time zone"),
		selfcheck.Name(mobile.FeatureScale):        tr.T("Screen"),
		selfcheck.Name(mobile.FeatureSound):        tr.T("Sounds"),
		selfcheck.Name(mobile.FeatureVibration):    tr.T("Vibration"),
		selfcheck.Name(mobile.FeatureKeepAwake):    tr.T("Keeping the screen on"),
		selfcheck.Name(mobile.FeatureStatusBar):    tr.T("Status bar"),
		selfcheck.Name(mobile.FeatureEdgeGuard):    tr.T("Dragging from the screen’s edge"),
		selfcheck.Name(mobile.FeatureKeyboard):     tr.T("Keyboard"),
		selfcheck.Name(mobile.FeaturePresence):     tr.T("Noticing when the app is left"),
		selfcheck.Name(mobile.FeatureScreenReader): tr.T("Screen reader"),
		selfcheck.Name(mobile.FeatureShare):        tr.T("Sharing"),
		clipboardName:                              tr.T("Copy and paste"),
		saveFileName:                               tr.T("Saving a file"),
		openFileName:                               tr.T("Opening a file"),
		selfcheck.StoreName:                        tr.T("Saving and restoring games"),
		selfcheck.VectorCodeName:                   tr.T("The engine’s vector code"),
		selfcheck.EngineName:                       tr.T("The engine’s search"),
		selfcheck.NetworkName:                      tr.T("Network for nearby games"),
	}
	return titles[name]
}
