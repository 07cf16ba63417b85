package nav

import "testing"

func TestAToastGoesByItselfAndAnUndoLater(t *testing.T) {
	n := newTestNavigator(t)
	n.OfferUndo("Deleted", func() {})
	n.Toast("Copied")
	n.wantLabels("first", "Deleted", "Undo", "Copied")
	n.waitUntilGone("Copied", toastTime)
	n.wantLabels("first", "Deleted", "Undo")
	n.waitUntilGone("Deleted", undoTime-toastTime)
	n.wantLabels("first")
}

func TestOnlyAPersistentToastOutlivesTheNextToast(t *testing.T) {
	n := newTestNavigator(t)
	n.OfferUndo("Deleted", func() {})
	n.OfferUndoHere("Cleared", func() {})
	n.Toast("Copied")
	n.wantLabels("first", "Deleted", "Undo", "Copied")
	n.HideToasts()
	n.wantLabels("first")
}

func TestOnlyAPersistentToastOutlivesItsScreen(t *testing.T) {
	for name, leave := range map[string]func(*Navigator){
		"Pop":     (*Navigator).Pop,
		"Push":    func(n *Navigator) { n.Push(page("first")) },
		"Replace": func(n *Navigator) { n.Replace(page("first")) },
		"Reset":   func(n *Navigator) { n.Reset(page("first")) },
	} {
		t.Run(name, func(t *testing.T) {
			n := newTestNavigator(t)
			n.Push(page("second"))
			n.OfferUndo("Deleted", func() {})
			n.OfferUndoHere("Cleared", func() {})
			leave(n.Navigator)
			n.wantLabels("first", "Deleted", "Undo")
		})
	}
}

func TestAnOlderUndoShowsAgainWhenThereIsRoom(t *testing.T) {
	n := newTestNavigator(t)
	var undone string
	for _, name := range []string{"A", "B", "C", "D"} {
		n.OfferUndo(name, func() { undone += name })
	}
	n.wantLabels("first", "B", "Undo", "C", "Undo", "D", "Undo")
	n.press("Undo")
	n.wantLabels("first", "A", "Undo", "B", "Undo", "C", "Undo")
	if undone != "D" {
		t.Errorf("undone: %q, want D", undone)
	}
}
