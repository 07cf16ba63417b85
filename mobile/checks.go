package mobile

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"
)

// Feature is something that the device provides.
type Feature string

// The features that [Phone.Checks] tries.
const (
	FeatureModel        Feature = "device"
	FeatureZone         Feature = "time zone"
	FeatureScale        Feature = "screen"
	FeatureSound        Feature = "sound"
	FeatureVibration    Feature = "vibration"
	FeatureKeepAwake    Feature = "keep awake"
	FeatureStatusBar    Feature = "status bar"
	FeatureEdgeGuard    Feature = "edge guard"
	FeatureKeyboard     Feature = "keyboard"
	FeaturePresence     Feature = "life cycle"
	FeatureScreenReader Feature = "screen reader"
	FeatureShare        Feature = "share"
)

// Silenced is the detail of a sound or a vibration that the phone's settings have switched off.
// protocol.h has it too.
const Silenced = "silent"

// Check tries one feature for real, and leaves the phone as it was.
type Check struct {
	Feature Feature
	// Run must be called off the UI goroutine. The detail may be empty.
	Run func(ctx context.Context) (detail string, err error)
}

// Checks returns a check for each feature that this kind of device should have.
func (p *Phone) Checks() []Check {
	checks := []Check{
		{FeatureModel, p.asking(request{kind: requestModel})},
		{FeatureZone, p.checkZone},
		{FeatureScale, p.scaleCheck()},
		{FeatureSound, p.asking(EndCue.loadRequest(), numberRequest(requestPlaySound, int32(EndCue)))},
	}
	if !p.IsPhone() {
		return checks
	}
	const spareID = math.MaxInt32
	spare := p.toNative(Node{ID: spareID, Label: "Sixty-Four", Button: true})
	checks = append(checks,
		Check{FeatureVibration, p.asking(flagRequest(requestVibrate, true))},
		Check{FeatureKeepAwake, p.asking(flagRequest(requestKeepAwake, true), flagRequest(requestKeepAwake, p.awake))},
		Check{FeatureStatusBar, p.asking(flagRequest(requestLightBars, p.lightBars))},
		Check{FeatureKeyboard, p.asking(flagRequest(requestSecretInput, true), flagRequest(requestSecretInput, false))},
		Check{FeaturePresence, p.checkPresence},
		Check{FeatureScreenReader, p.asking(
			request{kind: requestSettings}, spare.request(), numberRequest(requestDropNode, spareID),
		)},
	)
	if p.system == Android {
		checks = append(checks, Check{FeatureEdgeGuard, p.asking(numberRequest(requestGuardEdges, p.guarded...))})
	}
	return checks
}

// ShareCheck returns a check that opens the share sheet with a text. It is not among
// [Phone.Checks], because the player has to close the sheet.
func (p *Phone) ShareCheck(text string) Check {
	return Check{FeatureShare, p.asking(textRequest(requestShare, text))}
}

// asking returns a check that sends every request, even after a failure, since the last
// may undo the first. Its detail is the last answer.
func (p *Phone) asking(requests ...request) func(context.Context) (string, error) {
	return func(ctx context.Context) (answer string, first error) {
		for _, r := range requests {
			var err error
			answer, err = p.bridge.ask(ctx, r)
			if first == nil {
				first = err
			}
		}
		return answer, first
	}
}

// checkZone fails if the app keeps another zone than the phone reported when it started.
func (p *Phone) checkZone(context.Context) (string, error) {
	now := p.clock.Now()
	detail := now.Location().String() + now.Format(", 15:04, UTC-07:00")
	if !p.IsPhone() {
		return detail, nil
	}
	reported, ok := p.bridge.last(eventZone)
	if !ok {
		return detail, errors.New("the phone has not named its zone")
	}
	if _, err := time.LoadLocation(reported.text); err != nil {
		return detail, err
	}
	if reported.text != now.Location().String() {
		return detail, fmt.Errorf("the phone's zone is %q", reported.text)
	}
	return detail, nil
}

// scaleCheck reads the canvas now, on the UI goroutine.
func (p *Phone) scaleCheck() func(context.Context) (string, error) {
	size := p.window.Canvas().Size()
	scale := p.window.Canvas().Scale()
	detail := fmt.Sprintf("%.0f × %.0f dp, %g px/dp", size.Width, size.Height, scale)
	if p.settings.TextPercent > 0 {
		detail += fmt.Sprintf(", system text %d%%", p.settings.TextPercent)
	}
	var err error
	if want, _ := p.trueScale(); p.system == Android && want != scale {
		err = fmt.Errorf("the phone reports %g px/dp", want)
	}
	return func(context.Context) (string, error) { return detail, err }
}

// checkPresence fails unless the native code has seen the app come to the front, as it
// must see it leave for the clocks to stop.
func (p *Phone) checkPresence(context.Context) (string, error) {
	if e, ok := p.bridge.last(eventPresence); !ok || e.presence() != InFront {
		return "", errors.New("the system has not reported the app to be in front")
	}
	return "", nil
}
