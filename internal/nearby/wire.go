package nearby

import (
	"context"
	"encoding/json"
	"time"

	"github.com/coder/websocket"
)

// wire is one connection. It reads on its owner's goroutine, and writes on one of
// its own, so that a slow link blocks nothing else.
type wire struct {
	conn      *websocket.Conn
	ctx       context.Context
	cut       context.CancelFunc
	outbox    chan func() message
	lastHeard time.Time
}

func newWire(ctx context.Context, conn *websocket.Conn, longest int64) *wire {
	w := &wire{conn: conn, outbox: make(chan func() message, 16), lastHeard: time.Now()}
	w.ctx, w.cut = context.WithCancel(ctx)
	conn.SetReadLimit(longest)
	go w.write()
	return w
}

func (w *wire) send(m message) { w.sendLatest(func() message { return m }) }

// sendLatest sends what a function gives when its turn comes. A link so slow that the
// outbox fills is closed, and the friend connects again.
func (w *wire) sendLatest(m func() message) {
	select {
	case w.outbox <- m:
	default:
		w.cut()
	}
}

func (w *wire) write() {
	defer func() { _ = w.conn.CloseNow() }()
	defer w.cut()
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for {
		m := message{Kind: ping}
		select {
		case <-w.ctx.Done():
			return
		case next := <-w.outbox:
			m = next()
		case <-beat.C:
		}
		m.Version = version
		text, err := json.Marshal(m)
		if err != nil || w.conn.Write(w.ctx, websocket.MessageText, text) != nil {
			return
		}
		if m.Kind == refused {
			_ = w.conn.Close(websocket.StatusPolicyViolation, string(m.Why))
			return
		}
	}
}

// read returns the next message, or why it cannot be used. An error means that the link is down.
func (w *wire) read() (m message, why Refusal, err error) {
	ctx, cancel := context.WithTimeout(w.ctx, linkTimeout)
	defer cancel()
	_, text, err := w.conn.Read(ctx)
	if err != nil {
		return m, "", err
	}
	w.lastHeard = time.Now()
	m, why = decode(text)
	return m, why, nil
}
