package mistakes

import (
	"context"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/review"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// Example points to a move in a reviewed game. [Exercises.Explain] reads that game.
type Example struct {
	line      string
	recording recordings.ID
	side      rules.Color
	ply       int
}

// Explained is an example with its game, and what the review says of it.
type Explained struct {
	Source
	// Mark is zero if the move is no mistake of the player's.
	Mark recordings.NAG
	Says *i18n.Phrase
}

// Explain replays the games of some examples. It leaves out those whose games are gone.
func (x *Exercises) Explain(ctx context.Context, owner profile.ID, examples []Example) ([]Explained, error) {
	var explained []Explained
	for _, example := range examples {
		var whole *rules.Game
		source := x.findSource(ctx, owner, []recordings.ID{example.recording}, func(line *rules.Game) *rules.Game {
			if example.ply < 1 || example.ply > line.Plies() || library.LineID(line) != example.line {
				return nil
			}
			whole = line
			return line.History()[example.ply]
		})
		if source == nil {
			continue
		}
		found, err := x.library.Review(owner, whole)
		if err != nil {
			return nil, err
		}
		explained = append(explained, explain(source, &found, example.side))
	}
	return explained, ctx.Err()
}

func explain(source *Source, found *review.Review, side rules.Color) Explained {
	verdict := found.Verdict(source.Game)
	isOwnMove := source.Game.Before().Position().Turn() == side
	if !isOwnMove || !verdict.IsMistake() {
		return Explained{Source: *source, Says: i18n.New("work_on.no_mistake_in_game")}
	}
	says := verdict.Reason.Whole()
	if says == nil && len(verdict.Better) > 0 {
		says = i18n.New("exercise.better_was", review.SANs(verdict.Better)[0])
	}
	return Explained{Source: *source, Mark: verdict.Mark, Says: says}
}
