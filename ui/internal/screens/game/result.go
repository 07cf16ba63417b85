package game

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/play"
	"sixtyfour/internal/ratings"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// result is what stands in the players' places after a game: how it ended above the board, and what it
// earned below.
type result struct {
	above, below widgets.Object
	// headline and reason speak to one player of their win or loss. Otherwise ending says it all.
	headline, reason, ending *widgets.Text
	figures                  *fyne.Container
	// game is the one that the figures are of.
	game recordings.ID
}

func newResult() *result {
	r := &result{
		headline: widgets.NewText("", widgets.Title.Centered().Unscaled()),
		reason:   widgets.NewText("", widgets.Style{Size: 14, Color: widgets.Dim}.Centered().Unscaled().Shrinking()),
		ending:   widgets.NewText("", widgets.Strong.Centered().Wrapped(2).Unscaled().Shrinking()),
		figures:  widgets.Row(8),
	}
	r.above = widgets.Pad(8, 0, widgets.Middle(widgets.Column(0, r.headline, r.reason, r.ending)))
	r.below = widgets.Inset(12, 6, 12, 0, widgets.OnCard(widgets.Pad(12, 0, r.figures)))
	return r
}

func (v *view) renderResult() {
	s, r := &v.now, v.result
	if s.Over() {
		own, alone := s.LocalSide()
		winner, won := s.Recording.Outcome.Winner()
		headline := tr.T("result.you_lost_to", v.opponentName())
		if winner == own {
			headline = tr.T("result.you_beat", v.opponentName())
		}
		r.headline.SetText(headline)
		r.reason.SetText(howWon(s))
		r.ending.SetText(v.ending())
		widgets.SetVisible(r.headline, alone && won)
		widgets.SetVisible(r.reason, alone && won)
		widgets.SetVisible(r.ending, !alone || !won)
		widgets.Relayout(r.above)
	}
	v.layout.ShowResult(s.Over() && !s.IsLookingBack())
}

func howWon(s *play.View) string {
	switch s.Recording.Outcome.Reason {
	case rules.Checkmate:
		return tr.N("result.by_checkmate", (s.Game.Plies()+1)/2)
	case rules.Timeout:
		return tr.T("result.on_time")
	default:
		return tr.T("result.by_resignation")
	}
}

// loadFigures reads the players' ratings once the game's end is saved.
func (v *view) loadFigures() {
	s := v.now
	if !s.Over() || v.result.game == s.Recording.ID {
		return
	}
	v.showFigures(&s, [2]ratings.Standing{})
	if s.SaveErr != nil {
		return
	}
	v.result.game = s.Recording.ID
	read := func() (standings [2]ratings.Standing) {
		for side, seat := range s.Seats {
			standings[side], _ = v.Ratings.Standing(seat.Profile) // without it, no rating is shown
		}
		return standings
	}
	nav.LoadValue(v.Nav.Jobs.Context(), v.Nav, read, func(standings [2]ratings.Standing) { v.showFigures(&s, standings) })
}

func (v *view) showFigures(s *play.View, standings [2]ratings.Standing) {
	var cells []widgets.Object
	if why := s.WhyUnrated(); why != nil {
		cells = append(cells, widgets.Grow(widgets.NewText(tr.Phrase(why), widgets.Detail.Wrapped(2).Shrinking())))
	}
	isShared := s.Seats[rules.White].Profile != "" && s.Seats[rules.Black].Profile != ""
	for _, side := range rules.Colors {
		if s.Seats[side].Profile == "" {
			continue
		}
		ratingCaption, pointsCaption := ratingName(&standings[side]), tr.T("profile.points")
		if isShared {
			ratingCaption = widgets.Shorten(s.Recording.Player(side), 8)
		}
		after, wasRated := standings[side].ChangeBy(s.Recording.ID)
		if _, alone := s.LocalSide(); !alone && !wasRated {
			pointsCaption = tr.T("result.points_of", widgets.Shorten(s.Recording.Player(side), 8))
		}
		if wasRated {
			cells = append(cells, widgets.Grow(figure(ratingAndChange(after), ratingCaption)))
		}
		points := figure(number(signed(s.Points(side)), widgets.Foreground), pointsCaption)
		if wasRated && !isShared {
			points = widgets.Grow(points)
		}
		cells = append(cells, points)
	}
	v.result.figures.Objects = cells
	v.result.below.Refresh()
}

func ratingName(s *ratings.Standing) string {
	if s.IsProvisional() {
		return tr.T("result.provisional_rating")
	}
	return tr.T("profile.rating")
}

// figure returns a value above its caption. Their sizes are fixed, because the row is as high as a player's.
func figure(value widgets.Object, caption string) widgets.Object {
	captionStyle := widgets.Style{Size: 12, Color: widgets.Dim}.Centered().Unscaled()
	return widgets.Middle(widgets.Column(0, value, widgets.NewText(caption, captionStyle)))
}

func number(text string, color widgets.ColorRole) widgets.Object {
	return widgets.NewText(text, widgets.Strong.In(color).Centered().Unscaled())
}

func ratingAndChange(after ratings.RatingAt) widgets.Object {
	color := widgets.Success
	if after.Change < 0 {
		color = widgets.Danger
	}
	rating, change := number(strconv.Itoa(after.Rating), widgets.Foreground), number(signed(after.Change), color)
	return widgets.Row(4, widgets.Grow(), rating, change, widgets.Grow())
}

// signed returns "+18" or "−7".
func signed(n int) string {
	switch {
	case n < 0:
		return fmt.Sprint("−", -n)
	case n > 0:
		return fmt.Sprint("+", n)
	default:
		return "0"
	}
}
