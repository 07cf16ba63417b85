// Package enginetest has an engine for tests that need legal lines, but not strong ones.
package enginetest

import (
	"context"

	"sixtyfour/internal/engine"
)

// Quick searches only a little, whatever it is asked.
type Quick struct{ engine.Searcher }

// Search replaces the request's limits.
func (e Quick) Search(ctx context.Context, r engine.Request) engine.Result {
	r.Limits = engine.Limits{Depth: 4}
	return e.Searcher.Search(ctx, r)
}

// Forget does nothing, because no test of such an engine compares its lines.
func (Quick) Forget() {}
