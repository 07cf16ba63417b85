package play

import (
	"errors"
	"slices"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/jobs"
)

// ControllerOptions is what a [Controller] needs of its screen. The functions are called on the UI goroutine.
type ControllerOptions struct {
	// ConfirmMoves has each move on the board wait for [Controller.Confirm].
	ConfirmMoves bool
	// NewGameName returns the name for a rematch.
	NewGameName func() string
	// ColorNames are what players without a name are called, by colour.
	ColorNames [2]string
	// OnChange is given each new view, and the events that led to it.
	OnChange func(View, []Event)
	// OnEvents is given all events, even those that come after Close.
	OnEvents func(*Snapshot, []Event)
}

// Controller is the model of a game's screen. It adds to a session what is not saved (looking back,
// premoves and moves to confirm), and sends each action to the phone that decides the game.
// It belongs to the UI goroutine.
type Controller struct {
	options    ControllerOptions
	queue      *jobs.Queue
	session    *Session
	connection Connection // nil without a peer
	view       View
	closed     bool
}

// Control opens a game for a screen.
func (g *Games) Control(game SavedGame, queue *jobs.Queue, options ControllerOptions) (*Controller, error) {
	c := &Controller{options: options, queue: queue}
	if game.has(Peer) {
		c.view.Connection.Hosting = game.Link.Hosted()
		c.connection = g.Connect(&game, func(status ConnectionStatus) {
			queue.Post(queue.Context(), func() { c.setConnectionStatus(status) })
		})
	}
	session, first, err := g.Open(game, func(s Snapshot, events []Event) {
		if c.connection != nil {
			c.connection.Publish(s)
		}
		queue.Post(queue.Context(), func() { c.update(s, events) })
	})
	if err != nil {
		return nil, err
	}
	c.session = session
	c.view.Snapshot, c.view.Shown = first, first.Game
	c.view.Allowed = c.view.allowed()
	if c.connection != nil {
		c.connection.Serve(session, first)
	}
	return c, nil
}

// View returns the latest view.
func (c *Controller) View() View { return c.view }

// Connect lets a peer in, or connects to the host. Call it once the game is on screen.
func (c *Controller) Connect() { c.setConnectionOpen(true) }

// SetBackground stops the clocks and the connection while the app is out of sight.
func (c *Controller) SetBackground(background bool) {
	c.session.SetBackground(background)
	c.setConnectionOpen(!background)
}

// Close leaves the game. Loads that are asked for afterwards see it as it was saved.
func (c *Controller) Close() {
	c.setConnectionOpen(false)
	c.closed = true
	if c.view.CustomStart { // the position took work, even if no move was made
		c.session.Keep()
	}
	saved := c.session.Close()
	c.queue.Save(func() error {
		<-saved
		return nil
	}, nil)
}

func (c *Controller) setConnectionOpen(open bool) {
	if c.connection != nil {
		c.connection.SetOpen(open)
	}
}

func (c *Controller) setConnectionStatus(status ConnectionStatus) {
	old := c.view.Connection
	if !slices.Equal(status.Invitations, old.Invitations) || !errors.Is(status.Trouble, old.Trouble) {
		c.view.Connection = status
		c.publish(nil)
	}
}

func (c *Controller) publish(events []Event) {
	if !c.closed {
		c.view.Allowed = c.view.allowed()
		c.options.OnChange(c.view, events)
	}
}

// update takes a new state from the session.
func (c *Controller) update(s Snapshot, events []Event) {
	if len(events) > 0 {
		c.options.OnEvents(&s, events)
	}
	if c.closed {
		return
	}
	before := c.view.Snapshot
	c.view.Snapshot = s
	c.dropWhatIsOutdated(&before)
	if s.Recording.ID != before.Recording.ID { // a rematch with a peer
		c.session.Rename(c.options.NewGameName())
	}
	if s.Revision != before.Revision {
		c.view.Shown = s.Game
		c.playPremove(before.Game)
	}
	for _, event := range events {
		if event.Kind == Declined {
			c.view.Remark = declinedText(s.Seats[event.Color])
		}
	}
	c.publish(events)
}

func (c *Controller) dropWhatIsOutdated(before *Snapshot) {
	v := &c.view
	moved := v.Revision != before.Revision
	if moved || v.Over() || v.Paused || v.Disconnected || v.Checked.After != nil {
		v.Unconfirmed = nil
	}
	helpChanged := v.Hint != before.Hint || v.Checked != before.Checked
	if moved || v.Over() != before.Over() || helpChanged || v.Paused != before.Paused {
		v.Remark = nil
	}
	if v.Over() {
		v.Premove = nil
	}
}

// declinedText is nil for a person here, who knows what they answered.
func declinedText(by Seat) *i18n.Phrase {
	switch by.Kind() {
	case Computer:
		return i18n.New("game.computer_declines_draw")
	case Peer:
		return i18n.New("nearby.friend_declines")
	default:
		return nil
	}
}
