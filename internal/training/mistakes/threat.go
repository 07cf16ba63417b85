package mistakes

import (
	"context"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/internal/review"
	"sixtyfour/internal/training"
	"sixtyfour/rules"
)

// These are in points of winning chance.
const (
	// leastThreat is what a threat must cost the player. It is as much as a mistake does.
	leastThreat = 10
	// equalThreats is by how much two threats may differ and still be equally strong.
	equalThreats = 5
)

// threatHorizon is within how many plies a threat must win its material.
const threatHorizon = 7

// threat is what the other side could do if the player passed.
type threat struct {
	// line starts with the threatened move.
	line motifs.Line
	// score is the other side's, before that move.
	score engine.Score
}

// searchThreat finds out what a game's last move achieves.
func searchThreat(ctx context.Context, searcher engine.Searcher, game *rules.Game) threat {
	reply := review.Evaluate(ctx, searcher, game)
	t := threat{line: append(motifs.Line{game}, reply.Follow(game)...), score: -reply.Score}
	if t.mateIn() > 0 || reply.Score == engine.Mated {
		t.score-- // the mate is one ply further away
	}
	return t
}

// mateIn returns the moves to the other side's mate, or 0.
func (t threat) mateIn() int {
	moves, _ := t.score.MateIn()
	return max(moves, 0)
}

func (t threat) gain() motifs.Gain { return t.line.Gain(threatHorizon) }

// ignoredThreat plays a mistake's refutation after a pass. It is a threat that the mistake ignored if it then
// mates or wins in the same way. The score is the player's, before the mistake.
func ignoredThreat(
	ctx context.Context, searcher engine.Searcher, mistake *rules.Game, before engine.Score, verdict *review.Verdict,
) (t threat, found bool) {
	reason := &verdict.Reason
	if reason.Kind == "" || reason.Kind.IsMiss() || len(verdict.Refutation) == 0 {
		return t, false
	}
	passed, err := mistake.Before().Pass()
	if err != nil { // the player is in check
		return t, false
	}
	move := verdict.Refutation[0].LastMove()
	threatened, err := passed.Play(move)
	if err != nil || passed.Position().Captured(move) != mistake.Position().Captured(move) {
		return t, false
	}
	t = searchThreat(ctx, searcher, threatened)
	if reason.Motif.Kind.IsMate() {
		return t, t.mateIn() > 0
	}
	cost := before.Chance() - (-t.score).Chance()
	return t, cost >= leastThreat && t.winsLike(reason.Motif)
}

// winsLike reports whether the threat wins the same kind of man as a motif does, by the same tactic.
func (t threat) winsLike(motif motifs.Motif) bool {
	gain := t.gain()
	own := t.line.First(gain.Plies).Tactic(motifs.Question{})
	return gain.Lasting > 0 && own.Kind == motif.Kind && wonRole(own) == wonRole(motif)
}

func wonRole(motif motifs.Motif) rules.Role {
	if len(motif.Targets) == 0 {
		return rules.NoRole
	}
	return motif.Targets[len(motif.Targets)-1].Role
}

// isAsStrongAs reports whether the threat mates as soon as another, or wins as much.
func (t threat) isAsStrongAs(other threat) bool {
	if other.mateIn() > 0 {
		return t.mateIn() > 0 && t.mateIn() <= other.mateIn()
	}
	if t.mateIn() > 0 {
		return true
	}
	// Two lines that win the same piece often differ by a pawn.
	winsAsMuch := t.gain().Lasting >= max(other.gain().Lasting-1, 1)
	return winsAsMuch && t.score.Chance() >= other.score.Chance()-equalThreats
}

// threatTask asks for a threat, and then for the move that meets it.
func threatTask(t threat, searcher engine.Searcher, meet training.Task) training.Task {
	question := i18n.New("exercise.find_threat_of_black")
	if meet.Side() == rules.Black {
		question = i18n.New("exercise.find_threat_of_white")
	}
	meet.Question, meet.Threat = i18n.New("exercise.meet_threat"), t.line[0]
	return training.Task{
		Game:          t.line[0].Before(),
		Judge:         threatJudge{searcher, t},
		AsksForThreat: true,
		Question:      question,
		Context:       i18n.New("exercise.play_threat"),
		Idea:          review.Idea(t.line, t.score),
		Next:          &meet,
	}
}

// threatJudge accepts any move that carries out a threat as strong as its own.
type threatJudge struct {
	searcher engine.Searcher
	threat   threat
}

func (j threatJudge) Solution(*rules.Game) []*rules.Game { return j.threat.line }

func (j threatJudge) Judge(ctx context.Context, tried *rules.Game) training.Judgement {
	isSameMove := tried.LastMove() == j.threat.line[0].LastMove()
	if isSameMove || searchThreat(ctx, j.searcher, tried).isAsStrongAs(j.threat) {
		return training.Judgement{Right: true}
	}
	return training.Judgement{Reason: i18n.New("exercise.stronger_threat")}
}
