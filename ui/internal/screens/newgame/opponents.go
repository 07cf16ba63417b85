package newgame

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/art"
	"sixtyfour/internal/engine"
	"sixtyfour/internal/humanlike"
	"sixtyfour/internal/play"
	"sixtyfour/internal/ratings"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// opponentList is the named opponents, with any rating and the engine as the others.
type opponentList struct {
	// inThrees and inOneRow are two arrangements of the named opponents' buttons.
	inThrees, inOneRow, others *fyne.Container
	choice                     *play.OpponentChoice

	named             map[humanlike.CharacterID]*widgets.Button
	anyRating, engine *widgets.Button
	ratings, levels   *fyne.Container // each holds a slider
	changed           func()
}

// newOpponentList calls changed after each change of the choice.
func newOpponentList(pieces *art.Pieces, choice *play.OpponentChoice, changed func()) *opponentList {
	l := &opponentList{inThrees: widgets.Column(8), inOneRow: widgets.EqualRow(4), choice: choice, changed: changed}
	l.named = map[humanlike.CharacterID]*widgets.Button{}
	for three := range slices.Chunk(humanlike.Characters(), 3) {
		row := widgets.EqualRow(8)
		for _, c := range three {
			l.named[c.ID] = characterButton(pieces, c, func() {
				choice.Kind, choice.Character = play.NamedOpponent, c.ID
				changed()
			})
			row.Objects = append(row.Objects, l.named[c.ID])
		}
		l.inThrees.Objects = append(l.inThrees.Objects, row)
		l.inOneRow.Objects = append(l.inOneRow.Objects, row.Objects...)
	}
	kindButton := func(label string, kind play.OpponentKind) *widgets.Button {
		text := widgets.NewText(label, widgets.Label.Centered().Wrapped(2).Shrinking())
		return widgets.NewButton(label, widgets.Card, widgets.Pad(8, 0, text), func() {
			choice.Kind = kind
			l.makeSliders()
			changed()
		})
	}
	l.anyRating = kindButton(tr.T("computer.any_rating"), play.RatedOpponent)
	l.engine = kindButton(tr.T("computer.engine"), play.EngineOpponent)
	l.ratings, l.levels = widgets.Stack(), widgets.Stack()
	l.makeSliders()
	l.others = widgets.Column(8, widgets.EqualRow(8, l.anyRating, l.engine), l.ratings, l.levels)
	return l
}

// makeSliders starts the sliders at the choice as it is now.
func (l *opponentList) makeSliders() {
	l.ratings.Objects = []widgets.Object{numberSlider(
		tr.T("profile.rating"), &l.choice.Rating, humanlike.Lowest, humanlike.Highest, play.RatingStep, l.changed,
	)}
	l.levels.Objects = []widgets.Object{
		numberSlider(tr.T("computer.level"), &l.choice.Level, play.LowestOfferedLevel, engine.Strongest, 1, l.changed),
	}
}

func characterButton(pieces *art.Pieces, c humanlike.Character, choose func()) *widgets.Button {
	content := widgets.Pad(4, 8, widgets.Column(0,
		cards.Portrait(pieces, c.ID, 44),
		widgets.Gap(2),
		widgets.NewText(c.Name, widgets.Label.Centered().Shrinking()),
		widgets.NewText(strconv.Itoa(int(c.Rating)), widgets.Detail.Centered()),
	))
	return widgets.NewButton(c.Name+", "+strconv.Itoa(int(c.Rating)), widgets.Card, content, choose)
}

// numberSlider returns a card that shows a number and sets it in steps.
func numberSlider[T ~int](label string, value *T, least, most, step T, changed func()) widgets.Object {
	reading := widgets.NewText("", widgets.Strong.Centered()).SetLive(true)
	steps := *value / step
	slider := widgets.Slider(label, &steps, least/step, most/step, func() {
		reading.SetText(strconv.Itoa(int(steps * step)))
		if *value != steps*step {
			*value = steps * step
			changed()
		}
	})
	return widgets.OnCard(widgets.Row(0, widgets.Fixed(64, widgets.TouchSize, reading), widgets.Grow(slider)))
}

func (l *opponentList) showChoice() {
	chosen, kind := l.choice.Seat().Character, l.choice.Kind
	for id, button := range l.named {
		button.SetSelected(id == chosen)
	}
	l.anyRating.SetSelected(kind == play.RatedOpponent)
	l.engine.SetSelected(kind == play.EngineOpponent)
	widgets.SetVisible(l.ratings, kind == play.RatedOpponent)
	widgets.SetVisible(l.levels, kind == play.EngineOpponent)
}

// opponentCard describes an opponent. Its height is the same for all, so the list below it never moves.
func opponentCard(pieces *art.Pieces, seat play.Seat, player *ratings.Standing) widgets.Object {
	name, rating, style, note := tr.T("computer.any_rating"), int(seat.Rating), tr.T("opponent.any_rating"), ""
	if character, isNamed := humanlike.FindCharacter(seat.Character); isNamed {
		name, style, note = character.Name, characterStyle(character.ID), scoreText(player.Against[character.ID])
	} else if seat.Level != 0 {
		name = tr.T("computer.level_number", strconv.Itoa(int(seat.Level)))
		rating, style, note = ratings.OfLevel(seat.Level), levelStyle(seat.Level), tr.T("opponent.engine")
	} else if seat.Rating < humanlike.LowestFitted {
		note = tr.T("opponent.extrapolated")
	}
	about := widgets.NewText(tr.T("opponent.about_rating", strconv.Itoa(rating)), widgets.Heading.In(widgets.AccentText))
	heading := widgets.Row(8, widgets.Grow(widgets.NewText(name, widgets.Title).SetLive(true)), about)
	styleText := widgets.NewText(style, widgets.Style{Size: 14}.Wrapped(3).Shrinking())
	noteText := widgets.NewText(note, widgets.Detail.Wrapped(2).Shrinking())
	top := widgets.Row(12, cards.Portrait(pieces, seat.Character, 56), widgets.Grow(widgets.Column(0, heading, noteText)))
	return widgets.Stack(widgets.Gap(126*widgets.TextScale()),
		widgets.OnCard(widgets.Pad(12, 10, widgets.Column(4, top, widgets.Grow(styleText)))))
}

func scoreText(s ratings.Score) string {
	if s.Games() == 0 {
		return tr.T("opponent.not_played_yet")
	}
	return tr.T("opponent.score", tr.Number(s.Wins), tr.Number(s.Draws), tr.Number(s.Losses))
}

// characterStyle says how a named opponent plays. `trainer styles` measures that it is so.
func characterStyle(id humanlike.CharacterID) string {
	return map[humanlike.CharacterID]string{
		"pip":   tr.T("opponent.pip"),
		"noor":  tr.T("opponent.noor"),
		"ilka":  tr.T("opponent.ilka"),
		"sam":   tr.T("opponent.sam"),
		"marek": tr.T("opponent.marek"),
		"asha":  tr.T("opponent.asha"),
		"odile": tr.T("opponent.odile"),
		"tomas": tr.T("opponent.tomas"),
		"vera":  tr.T("opponent.vera"),
	}[id]
}

func levelStyle(level engine.Level) string {
	return map[engine.Level]string{
		7:  tr.T("computer.level_7"),
		8:  tr.T("computer.level_8"),
		9:  tr.T("computer.level_9"),
		10: tr.T("computer.level_10"),
		11: tr.T("computer.level_11"),
		12: tr.T("computer.level_12"),
	}[level]
}
