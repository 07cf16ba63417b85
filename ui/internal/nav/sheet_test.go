package nav

import "testing"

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
	n.ShowQuestion("Which?", func() {})
	n.Reset(page("second"))
	n.wantLabels("second")
}
