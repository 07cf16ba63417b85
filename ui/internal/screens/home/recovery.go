package home

import (
	"sixtyfour/internal/store"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// TellRecovery says what was done about a damaged store. It is said at every
// launch until the player has tapped OK.
func TellRecovery(navigator *nav.Navigator, r store.Recovery, acknowledge func() error) {
	var said []string
	switch {
	case r.Salvaged:
		said = append(said, tr.T("recovery.kept_what_was_readable"))
	case r.Snapshot.IsZero():
		said = append(said, tr.T("recovery.started_empty"))
	default:
		said = append(said, tr.T("recovery.restored_from_copy", format.Moment(r.Snapshot)))
	}
	if r.LostChanges > 0 {
		said = append(said, tr.N("recovery.changes_missing", int(r.LostChanges)))
	}
	if r.BadRecords > 0 {
		said = append(said, tr.N("recovery.records_unreadable", r.BadRecords))
	}
	said = append(said, tr.T("recovery.files_set_aside", r.SetAside))
	ok := navigator.Closing(func() { navigator.Save(tr.T("error.did_not_work"), acknowledge, nil) })
	navigator.ShowSheet(tr.T("recovery.title"), widgets.Notes(said...), widgets.Primary(tr.T("common.ok"), ok))
}
