package nav

import (
	"context"
	"slices"
	"testing"
)

func TestAQuestionBringsTheCoveredSheetBack(t *testing.T) {
	n := newTestNavigator(t)
	n.ShowSheet("Importing")
	cancels := 0
	cancel := func() { cancels++ }

	question := n.ShowQuestion("Which?", cancel)
	n.wantLabels("first", "Which?")
	question.Close()
	n.wantLabels("first", "Importing")

	n.ShowQuestion("Which?", cancel)
	n.Back()
	n.wantLabels("first", "Importing")
	if cancels != 1 {
		t.Errorf("cancel was called %d times, want once, by Back", cancels)
	}
}

func TestASheetThatWasReplacedDoesNotCloseTheNext(t *testing.T) {
	n := newTestNavigator(t)
	older := n.ShowSheet("Older")
	n.ShowSheet("Newer")
	older.Close()
	n.wantLabels("first", "Newer")
	n.CloseSheet()
	n.wantLabels("first")
}

func TestASheetThatIsClosedUnderAQuestionStaysClosed(t *testing.T) {
	n := newTestNavigator(t)
	progress := n.ShowSheet("Importing")
	n.ShowQuestion("Which?", func() {})
	progress.Close()
	n.wantLabels("first", "Which?")
	n.Back()
	n.wantLabels("first")
}

func TestAnotherScreenClosesAQuestionAndTheSheetUnderIt(t *testing.T) {
	n := newTestNavigator(t)
	n.ShowSheet("Importing")
	cancels := 0
	n.ShowQuestion("Which?", func() { cancels++ })
	n.Reset(page("second"))
	n.wantLabels("second")
	if cancels != 1 {
		t.Errorf("cancel was called %d times", cancels)
	}
}

// runUntilCancelled starts a job that ends with the alert "Stopped".
func (n *testNavigator) runUntilCancelled() {
	n.RunWithProgress(LongJob{Title: "Importing", Run: func(ctx context.Context, _ func(int)) (func(), error) {
		<-ctx.Done()
		return func() { n.ShowSheet("Stopped") }, nil
	}})
}

func (n *testNavigator) await(label string) {
	n.t.Helper()
	n.loop.Until(label, func() bool { return slices.Contains(n.labels(), label) })
}

func TestAnotherScreenCancelsAJob(t *testing.T) {
	n := newTestNavigator(t)
	n.runUntilCancelled()
	n.Reset(page("second"))
	n.await("Stopped")
}

func TestAnAlertWaitsForARunningJob(t *testing.T) {
	n := newTestNavigator(t)
	n.runUntilCancelled()
	n.Alert("Not saved")
	n.CloseSheet()
	n.press("Cancel")
	n.await("Stopped")
	n.Back()
	n.await("Not saved")
	n.press("OK")
	n.wantLabels("first")
}
