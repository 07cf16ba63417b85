package jobs

import "context"

// Latest is for requests of which only the newest matters, such as a search while it is being typed.
// The zero value is ready to use.
type Latest struct{ cancel context.CancelFunc }

// Next cancels the last request, and returns the context for a new one.
func (l *Latest) Next(owner context.Context) context.Context {
	l.Cancel()
	ctx, cancel := context.WithCancel(owner)
	l.cancel = cancel
	return ctx
}

// Cancel cancels the last request, if there is one.
func (l *Latest) Cancel() {
	if l.cancel != nil {
		l.cancel()
	}
}
