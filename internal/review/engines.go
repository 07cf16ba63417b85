package review

import (
	"context"
	"runtime"
	"sync"

	"sixtyfour/internal/engine"
)

// Searcher searches a position. It may be shared with other work.
type Searcher interface {
	Search(context.Context, engine.Request) engine.Result
}

// Engine is a Searcher that a review has to itself, so that it can be made to forget.
type Engine interface {
	Searcher
	// Forget drops what earlier searches have learnt.
	Forget()
}

// NewEngines returns the engines for a review: two, or one if there is only one core.
func NewEngines() []Engine {
	const tableMB = 1 // a task searches too few nodes to fill more
	engines := make([]Engine, min(runtime.GOMAXPROCS(0), 2))
	for i := range engines {
		engines[i] = engine.New(tableMB)
	}
	return engines
}

// shareOut has the engines do some tasks, and gives each task's result to done: in the order of the tasks, and on the
// caller's goroutine. An engine forgets everything before each task, so the results do not depend on how many
// engines there are. Once ctx is cancelled, no more results are given.
func shareOut[Task, Result any](
	ctx context.Context, engines []Engine, tasks []Task, do func(Searcher, Task) Result, done func(Task, Result),
) {
	waiting := make(chan int, len(tasks))
	results := make([]chan Result, len(tasks))
	for i := range tasks {
		waiting <- i
		results[i] = make(chan Result, 1)
	}
	close(waiting)
	var workers sync.WaitGroup
	defer workers.Wait()
	for _, e := range engines {
		workers.Go(func() {
			for i := range waiting {
				if ctx.Err() == nil {
					e.Forget()
					results[i] <- do(e, tasks[i])
				}
				close(results[i])
			}
		})
	}
	for i, task := range tasks {
		result := <-results[i]
		if ctx.Err() != nil {
			return
		}
		done(task, result)
	}
}
