package settings

import (
	"errors"
	"slices"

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
	c.rows.Objects = slices.Concat(failed, passed)
	switch {
	case c.running:
		c.summary.SetText(tr.T("phone_check.in_progress"))
	case len(failed) > 0:
		c.summary.SetText(tr.N("phone_check.checks_failed", len(failed)))
	default:
		c.summary.SetText(tr.N("phone_check.checks_passed", len(passed)))
	}
	for _, button := range []*widgets.Button{c.files, c.copy, c.share} {
		button.SetEnabled(!c.running)
	}
	widgets.Relayout(c.page.View)
}

func resultRow(r selfcheck.Result) widgets.Object {
	icon, verdict := widgets.NewIcon(widgets.GlyphTick, widgets.AccentText), tr.T("phone_check.passed")
	if r.Err != nil {
		icon, verdict = widgets.NewIcon(widgets.GlyphClose, widgets.Danger), tr.T("phone_check.failed")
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
		return tr.T("phone_check.no_wifi")
	case r.Text() == mobile.Silenced:
		return tr.T("phone_check.switched_off")
	default:
		return r.Text()
	}
}

func checkTitle(name selfcheck.Name) string {
	titles := map[selfcheck.Name]string{
		selfcheck.Name(mobile.FeatureModel):        tr.T("phone_check.device"),
		selfcheck.Name(mobile.FeatureZone):         tr.T("phone_check.time_zone"),
		selfcheck.Name(mobile.FeatureScale):        tr.T("phone_check.screen"),
		selfcheck.Name(mobile.FeatureSound):        tr.T("settings.sounds"),
		selfcheck.Name(mobile.FeatureVibration):    tr.T("settings.vibration"),
		selfcheck.Name(mobile.FeatureKeepAwake):    tr.T("phone_check.keep_screen_on"),
		selfcheck.Name(mobile.FeatureStatusBar):    tr.T("phone_check.status_bar"),
		selfcheck.Name(mobile.FeatureEdgeGuard):    tr.T("phone_check.edge_drag"),
		selfcheck.Name(mobile.FeatureKeyboard):     tr.T("phone_check.keyboard"),
		selfcheck.Name(mobile.FeaturePresence):     tr.T("phone_check.leaving_the_app"),
		selfcheck.Name(mobile.FeatureScreenReader): tr.T("phone_check.screen_reader"),
		selfcheck.Name(mobile.FeatureShare):        tr.T("phone_check.sharing"),
		clipboardName:                              tr.T("phone_check.clipboard"),
		saveFileName:                               tr.T("phone_check.saving_file"),
		openFileName:                               tr.T("phone_check.opening_file"),
		selfcheck.StoreName:                        tr.T("phone_check.storage"),
		selfcheck.VectorCodeName:                   tr.T("phone_check.vector_code"),
		selfcheck.EngineName:                       tr.T("phone_check.engine_search"),
		selfcheck.NetworkName:                      tr.T("phone_check.network"),
	}
	return titles[name]
}
