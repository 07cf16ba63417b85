package forms

import (
	"fyne.io/fyne/v2"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/profile"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// AskName opens a sheet for renaming a recording.
func AskName(navigator *nav.Navigator, name string, save func(name string)) {
	field := widgets.NewField(tr.T("library.recording_name"), name)
	submit := func() {
		if name, ok := NameIn(field); ok {
			navigator.CloseSheet()
			save(name)
		}
	}
	field.OnSubmitted = func(string) { submit() }
	buttons := CancelOr(navigator, widgets.Primary(tr.T("common.save"), submit))
	navigator.ShowSheet(tr.T("common.rename"), field.View, buttons)
	navigator.Focus(field)
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// NameIn returns the name typed in a field, or says beside it why it will not do.
func NameIn(field *widgets.Field) (string, bool) {
	name, err := profile.CleanName(field.Text)
	if err != nil {
		field.SetProblem(format.Error(err))
	}
	return name, err == nil
}

// AccountList returns accounts to pick from.
func AccountList(list []accounts.Account, pick func(accounts.Account)) *fyne.Container {
	column := widgets.Column(0)
	for _, a := range list {
		names := widgets.Column(0, widgets.NewText(a.Name, widgets.Strong), widgets.NewText(a.Login, widgets.Detail))
		row := widgets.Pad(8, 8, widgets.Row(12, widgets.Avatar(a.Name, 36), widgets.Grow(names)))
		column.Objects = append(column.Objects, widgets.NewButton(a.Name, widgets.Clear, row, func() { pick(a) }))
	}
	return column
}
