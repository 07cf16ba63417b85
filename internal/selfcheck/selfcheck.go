// Package selfcheck tries the app's parts on the device that it runs on, and writes a
// report that its owner can pass on.
package selfcheck

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
)

// Name says which part is checked. It is English, as the report is.
type Name string

// Check tries one part. The detail may be empty.
type Check struct {
	Name Name
	Run  func(context.Context) (detail string, err error)
}

// Result is how a check went.
type Result struct {
	Name   Name
	Detail string
	Err    error
}

const (
	longestCheck = 10 * time.Second
	longestRun   = 50 * time.Second
)

// ErrNoAnswer is a check that has not ended in time.
var ErrNoAnswer = errors.New("no answer in time")

// Run does the checks in order, and reports each. It ends within a minute even if some
// hang or panic. Once ctx is cancelled, it reports no more.
func Run(ctx context.Context, checks []Check, report func(Result)) {
	whole, cancel := context.WithTimeout(ctx, longestRun)
	defer cancel()
	for _, check := range checks {
		result := runOne(whole, check)
		if ctx.Err() != nil {
			return
		}
		report(result)
	}
}

func runOne(ctx context.Context, check Check) Result {
	ctx, cancel := context.WithTimeout(ctx, longestCheck)
	defer cancel()
	done := make(chan Result, 1)
	go func() {
		result := Result{Name: check.Name}
		defer func() {
			if cause := recover(); cause != nil {
				result.Err = fmt.Errorf("panic: %v", cause)
			}
			done <- result
		}()
		result.Detail, result.Err = check.Run(ctx)
	}()
	select {
	case result := <-done:
		return result
	case <-ctx.Done():
		return Result{Name: check.Name, Err: ErrNoAnswer}
	}
}

// Text returns the detail, and the cause of a failure.
func (r Result) Text() string {
	switch {
	case r.Err == nil:
		return r.Detail
	case r.Detail == "":
		return r.Err.Error()
	default:
		return r.Detail + "; " + r.Err.Error()
	}
}

// Report returns the results as plain text, one to a line, under a heading.
func Report(heading string, results []Result) string {
	lines := []string{heading}
	for _, r := range results {
		verdict := "ok"
		if r.Err != nil {
			verdict = "FAILED"
		}
		line := fmt.Sprintf("%s: %s", r.Name, verdict)
		if text := r.Text(); text != "" {
			line += " (" + strings.Join(strings.Fields(text), " ") + ")"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n") + "\n"
}
