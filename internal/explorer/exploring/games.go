package exploring

import (
	"context"
	"slices"

	"sixtyfour/internal/explorer"
	"sixtyfour/internal/jobs"
	"sixtyfour/rules"
)

const pageSize = 30

// GameList reads the games that reach a position, a page at a time. Fill in its fields, and call Reload.
type GameList struct {
	Queue    *jobs.Queue
	Explorer *explorer.Explorer
	Scope    explorer.Scope
	Position *rules.Position
	// OnChange is given all games that have been read.
	OnChange func([]explorer.Game)
	OnError  func(error)

	ctx   context.Context
	games []explorer.Game
	next  explorer.Cursor // zero at the end, and while a page is being read
}

// Reload reads as many games as the list had, or else the first page. Its work ends with ctx, and so does that of More.
func (l *GameList) Reload(ctx context.Context) {
	l.ctx = ctx
	l.read(explorer.Cursor{}, max(len(l.games), pageSize), nil)
}

// More reads the next page, if there is one and it is not being read.
func (l *GameList) More() {
	if l.next != (explorer.Cursor{}) {
		l.read(l.next, pageSize, l.games)
	}
}

func (l *GameList) read(from explorer.Cursor, limit int, earlier []explorer.Game) {
	l.next = explorer.Cursor{}
	ctx := l.ctx
	read := func() (explorer.Page, error) { return l.Explorer.Games(ctx, l.Scope, l.Position, from, limit) }
	jobs.Load(ctx, l.Queue, read, func(page explorer.Page, err error) {
		if err != nil {
			l.OnError(err)
			return
		}
		l.games, l.next = slices.Concat(earlier, page.Games), page.Next
		l.OnChange(l.games)
	})
}
