package mobile

import (
	"context"
	"errors"
	"sync"
)

// bridge is Go's end of the connection to the native code. It is safe for concurrent
// use. Android sends events before main has begun, so it keeps the latest of each kind.
type bridge struct {
	// post sends a request and returns at once.
	post func(request)
	// inbox holds what other apps have sent, until the app is ready for it.
	inbox chan event

	mu         sync.Mutex
	lastTicket int32
	waiting    map[int32]chan event // by ticket
	latest     map[eventKind]event
	listener   func(event)
}

func newBridge(post func(request)) *bridge {
	return &bridge{
		post:    post,
		inbox:   make(chan event, 8),
		waiting: map[int32]chan event{},
		latest:  map[eventKind]event{},
	}
}

// ask sends a request and waits for its answer.
func (b *bridge) ask(ctx context.Context, r request) (string, error) {
	answer := make(chan event, 1)
	b.mu.Lock()
	b.lastTicket++
	r.ticket = b.lastTicket
	b.waiting[r.ticket] = answer
	b.mu.Unlock()
	defer b.takeWaiting(r.ticket)

	b.post(r)
	select {
	case e := <-answer:
		if !e.worked() {
			return "", errors.New(e.text)
		}
		return e.text, nil
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func (b *bridge) takeWaiting(ticket int32) (answer chan event, ok bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	answer, ok = b.waiting[ticket]
	delete(b.waiting, ticket)
	return answer, ok
}

// handle takes an event, on the system's own thread. It must not wait for anything.
func (b *bridge) handle(e event) {
	switch e.kind {
	case eventAnswer:
		if answer, ok := b.takeWaiting(e.ticket()); ok {
			answer <- e
		}
	case eventReceivedFile, eventReceivedText:
		select {
		case b.inbox <- e:
		default: // the app has not started, and more are waiting than anyone would send
		}
	case eventException:
		panic(e.text) // the process is ending anyway, and a panic is written to the crash trace
	default:
		b.mu.Lock()
		b.latest[e.kind] = e
		listener := b.listener
		b.mu.Unlock()
		if listener != nil {
			listener(e)
		}
	}
}

// listen passes on each later event that the bridge does not deal with itself.
func (b *bridge) listen(listener func(event)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.listener = listener
}

// last returns the latest event of a kind, if one has come.
func (b *bridge) last(kind eventKind) (e event, ok bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	e, ok = b.latest[kind]
	return e, ok
}
