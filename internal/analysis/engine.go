package analysis

import (
	"time"

	"sixtyfour/internal/engine"
	"sixtyfour/rules"
)

// searchLimits end a search after a few seconds of a phone's time, to spare the battery.
var searchLimits = engine.Limits{Depth: 18, Nodes: 4_000_000}

const (
	lineCount = 3
	// firstDepth is the first depth that is shown. Those before it come within one frame.
	firstDepth = 6
	// reportGap is the least time between two reports of progress.
	reportGap = 150 * time.Millisecond
)

// EngineState is the engine's view of the cursor's position.
type EngineState struct {
	engine.Result
	On       bool
	Finished bool
}

// SetEngine switches the engine on or off.
func (s *Session) SetEngine(on bool) {
	s.now.Engine.On = on
	s.changed()
}

// searchAtCursor starts a search of the cursor's position, unless it has had one.
func (s *Session) searchAtCursor() {
	var game *rules.Game
	if s.now.Engine.On && s.visible && s.now.Mode == Studying {
		game = s.cursor.Game()
	}
	if game == s.searched {
		return
	}
	s.search.Cancel()
	s.searched = game
	s.now.Engine = EngineState{On: s.now.Engine.On}
	if game == nil {
		return
	}
	ctx := s.search.Next(s.ctx)
	queue, searcher := s.options.Queue, s.options.Engine
	report := func(result engine.Result, finished bool) {
		queue.Post(ctx, func() {
			s.now.Engine = EngineState{Result: result, On: true, Finished: finished}
			s.changed()
		})
	}
	var reportedAt time.Duration
	onDepth := func(result engine.Result) {
		if result.Depth == firstDepth || result.Elapsed-reportedAt >= reportGap {
			reportedAt = result.Elapsed
			report(result, false)
		}
	}
	queue.Background(func() {
		request := engine.Request{Game: game, Lines: lineCount, Limits: searchLimits, OnDepth: onDepth}
		report(searcher.Search(ctx, request), true)
	})
}
