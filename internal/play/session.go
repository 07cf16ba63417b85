package play

import (
	"reflect"
	"sync"
	"time"
)

// checkpoint is how often a running clock is saved, and so the most time that
// killing the app can win back.
const checkpoint = 5 * time.Second

// Session is one open game. Its commands return at once and are carried out in
// order; those that the game's state does not allow do nothing. A command counts
// from the moment when it was given, however late it is carried out.
type Session struct {
	games   *Games
	observe Observer

	mu      sync.Mutex
	queue   []command
	closing bool
	wake    chan struct{}
	done    chan struct{}

	// These belong to run.
	state  state
	search searchJob
}

// command is a change to the game, and the time when it was asked for.
type command struct {
	at time.Time
	do func(*state)
}

// Open starts a session on a new or a loaded game, and returns its first state.
func (g *Games) Open(r SavedGame, observe Observer) (*Session, Snapshot, error) {
	game, err := r.Recording.Replay()
	if err != nil {
		return nil, Snapshot{}, err
	}
	s := &Session{games: g, observe: observe, wake: make(chan struct{}, 1), done: make(chan struct{})}
	s.state.Snapshot = Snapshot{SavedGame: r, Game: game, Disconnected: r.has(Peer)}
	s.state.apply(g.clock.Now(), func(*state) {})
	first := s.state.Snapshot
	g.sessions.add(s)
	go s.run()
	return s, first, nil
}

// Now returns the time by the clock that the game is kept by.
func (s *Session) Now() time.Time { return s.games.clock.Now() }

// Undo takes back a person's move, and puts both clocks back to where they stood.
func (s *Session) Undo() { s.send((*state).undo) }

// Redo plays again what Undo took back.
func (s *Session) Redo() { s.send((*state).redo) }

// Hint asks for help: first the piece to move, then the move.
func (s *Session) Hint() { s.send((*state).askHint) }

// SetPaused stops or restarts the clocks. A paused game takes no moves.
func (s *Session) SetPaused(paused bool) {
	s.send(func(st *state) { st.Paused = paused && !st.Over() })
}

// SetBackground holds the clocks while the game is out of sight.
func (s *Session) SetBackground(background bool) {
	s.send(func(st *state) { st.outOfSight = background })
}

// Flip turns the board round.
func (s *Session) Flip() { s.send(func(st *state) { st.Flipped = !st.Flipped }) }

// Rename names the game and its recording.
func (s *Session) Rename(name string) {
	s.send(func(st *state) { st.Recording.Name, st.renamed = name, true })
}

// Keep has the game listed as in progress even if no move is made.
func (s *Session) Keep() { s.send(func(st *state) { st.Kept = true }) }

// Close stops the clocks and ends the session after the commands already given.
// The channel is closed once the game is saved, or left with [Games] to retry.
func (s *Session) Close() <-chan struct{} {
	s.SetBackground(true)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closing = true
	s.signal()
	return s.done
}

func (s *Session) send(do func(*state)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closing {
		s.queue = append(s.queue, command{s.games.clock.Now(), do})
		s.signal()
	}
}

func (s *Session) signal() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (s *Session) take() (commands []command, closing bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	commands, s.queue = s.queue, nil
	return commands, s.closing
}

func (s *Session) run() {
	defer close(s.done)
	defer s.games.sessions.remove(s)
	defer s.search.stop()
	for {
		s.startSearch()
		s.wait()
		commands, closing := s.take()
		for _, c := range commands {
			s.step(c)
		}
		if closing {
			return
		}
	}
}

// wait returns when there may be commands. A flag fall, a checkpoint and the
// retry of a save need only that time passes, so they are an empty command.
func (s *Session) wait() {
	var alarm <-chan time.Time
	if due, ok := s.nextAlarm(); ok {
		clock := s.games.clock
		timer := clock.NewTimer(clock.Until(due))
		defer timer.Stop()
		alarm = timer.Chan()
		if clock.Until(due) <= 0 { // time moved on while the timer was set
			timer.Reset(0)
		}
	}
	select {
	case <-s.wake:
	case <-alarm:
		s.send(func(*state) {})
	}
}

func (s *Session) nextAlarm() (due time.Time, ok bool) {
	st := &s.state
	if st.Running() && !st.Link.followed() {
		return st.RunningSince.Add(min(st.Clocks[st.Turn()], checkpoint)), true
	}
	return s.games.clock.Now().Add(retryDelay), st.SaveErr != nil
}

func (s *Session) step(c command) {
	st := &s.state
	before := st.SavedGame
	st.apply(c.at, c.do)
	if s.search.task != st.task() {
		s.search.stop()
	}
	if st.finished != nil {
		_ = s.games.Save(*st.finished) // Games retries it
		st.finished = nil
	}
	before.Recording.Date = st.Recording.Date
	if st.SaveErr != nil || !reflect.DeepEqual(before, st.SavedGame) {
		st.SaveErr = s.games.Save(st.SavedGame)
	}
	events := st.events
	st.events = nil
	s.observe(st.Snapshot, events)
}
