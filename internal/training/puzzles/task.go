package puzzles

import (
	"cmp"
	"context"
	"strconv"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/internal/review"
	"sixtyfour/internal/training"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// hardestForBeginners is the rating up to which a puzzle is told without notation, and says that it is a mate in one.
const hardestForBeginners = 650

// Task returns the puzzle for the solver. If it has the wanted theme, that is the one that is named at its end.
func (p *Puzzle) Task(searcher engine.Searcher, wanted Theme) (training.Task, error) {
	line, err := p.Line()
	if err != nil {
		return training.Task{}, err
	}
	task := training.Task{
		Game:          line.Start(),
		Judge:         judge{line, searcher},
		PlaysLastMove: p.Last != "",
		PlaysSolution: true,
		Question:      i18n.New("puzzle.find_move_for_white"),
		Praise:        i18n.New("puzzle.solved"),
		Lesson:        review.Solution(line.Solution),
	}
	if task.Side() == rules.Black {
		task.Question = i18n.New("puzzle.find_move_for_black")
	}
	task.IsForBeginners = p.Rating > 0 && p.Rating <= hardestForBeginners
	if task.Lesson == nil {
		task.Lesson = i18n.New("puzzle.key_move", review.SANs(line.Solution[:1])[0])
	}
	if theme := p.leadingTheme(wanted); theme != "" {
		task.Praise = i18n.Compose("puzzle.solved_theme", theme.Name())
		meaning := theme.Meaning()
		if theme == Pin { // the first sentence seldom shows where it is
			meaning = cmp.Or(review.Pin(line.Solution), meaning)
		}
		task.Lesson = i18n.Compose("puzzle.two_sentences", task.Lesson, meaning)
	}
	switch {
	case p.Game != "":
		task.Context = i18n.New("puzzle.from_game", p.Game, strconv.Itoa(line.Start().Position().MoveNumber()))
	case task.IsForBeginners && len(line.Solution) == 1 && isCheckmate(line.Solution[0]):
		task.Context = i18n.New("puzzle.mate_at_once")
	case p.Rating > 0:
		task.Context = i18n.New("puzzle.rated_about", strconv.Itoa((p.Rating+5)/10*10))
	}
	return task, nil
}

// judge accepts the solution's moves, and any move that mates.
type judge struct {
	line     Line
	searcher engine.Searcher
}

func (j judge) Solution(game *rules.Game) []*rules.Game {
	return j.line.Solution[game.Plies()-j.line.Start().Plies():]
}

func (j judge) Judge(ctx context.Context, tried *rules.Game) training.Judgement {
	rest := j.Solution(tried.Before())
	isSolution := tried.LastMove() == rest[0].LastMove()
	switch {
	case isCheckmate(tried) || isSolution && len(rest) == 1:
		return training.Judgement{Right: true}
	case isSolution:
		return training.Judgement{Right: true, Reply: rest[1].LastMove()}
	case tried.Outcome().Reason == rules.Stalemate:
		return training.Judgement{Mark: recordings.Mistake, Reason: i18n.New("review.gives_stalemate")}
	case tried.Outcome().Over():
		return training.Judgement{Mark: recordings.Mistake, Reason: i18n.New("coach.draw")}
	default:
		return j.refute(ctx, tried)
	}
}

// refute finds the best answer to a wrong move, and says what that costs.
func (j judge) refute(ctx context.Context, tried *rules.Game) training.Judgement {
	const shownPlies, pliesToWin = 3, 5
	best := Finder{Searcher: j.searcher, Nodes: DeepNodes}.search(ctx, tried, 1, nil)[0]
	line := motifs.Follow(tried, best.Moves)
	wrong := training.Judgement{Mark: recordings.Mistake, Refutation: line.First(shownPlies)}
	mateIn, _ := best.Score.MateIn()
	idea := review.Idea(line, best.Score)
	switch isPunished := mateIn > 0 || line.Gain(pliesToWin).Lasting > 1; {
	case isPunished && idea != nil && best.Score.Chance() >= leastChance:
		wrong.Reason, wrong.Refutation = i18n.Compose("puzzle.opponent_strikes", idea), line.First(1)
	case 100-best.Score.Chance() <= mostOtherChance:
		wrong.Reason = i18n.New("puzzle.chance_is_gone")
	default:
		wrong.Reason = i18n.New("puzzle.stronger_move")
	}
	return wrong
}
