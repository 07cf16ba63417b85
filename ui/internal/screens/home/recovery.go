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
		said = append(said, tr.T("Everything that could still be read was kept."))
	case r.Snapshot.IsZero():
		said = append(said, tr.T("No good copy was found, so the app starts empty. If you have a backup, restore it in Settings."))
	default:
		said = append(said, tr.T("Your games were restored from the automatic copy of {1}.", format.Moment(r.Snapshot)))
	}
	if r.LostChanges > 0 {
		said = append(said, tr.N("The last {n} saved changes are missing.", int(r.LostChanges)))
	}
	if r.BadRecords > 0 {
		said = append(said, tr.N("{n} records could not be read, and came from the automatic copy if it had them.", r.BadRecords))
	}
	said = append(said, tr.T("The damaged files were set aside, not erased: {1}", r.SetAside))
	ok := navigator.Closing(func() { navigator.Save(tr.T("That did not work"), acknowledge, nil) })
	navigator.ShowSheet(tr.T("The saved data was damaged"), widgets.Notes(said...), widgets.Primary(tr.T("OK"), ok))
}
