package screen

import (
	"errors"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/profile"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// Subpage returns a scrolling screen that was opened from another.
func (e *Env) Subpage(title string, sections ...widgets.Object) *Screen {
	return &Screen{View: e.Titled(title, e.AboveToasts(widgets.Page(sections...), 0))}
}

// Titled returns a body under a title and a Back button.
func (s *Navigator) Titled(title string, body widgets.Object) widgets.Object {
	return widgets.Column(0, widgets.Narrow(widgets.Header(s.Pop, widgets.NewText(title, widgets.Title))), widgets.Grow(body))
}

// FormPage is a Subpage with its main button, or a row of them, within the thumb's reach.
func (e *Env) FormPage(title string, button widgets.Object, sections ...widgets.Object) *Screen {
	const buttonHeight, gap = 52, 8
	body := e.AboveToasts(widgets.Page(sections...), gap+buttonHeight+widgets.Margin)
	foot := widgets.Narrow(widgets.Inset(widgets.Margin, gap, widgets.Margin, widgets.Margin, widgets.Stack(widgets.Gap(buttonHeight), button)))
	page := &Screen{View: widgets.Column(0, widgets.Grow(e.Titled(title, body)), foot)}
	page.OnShow = func() { e.focusFirstField(page.View) }
	return page
}

// Form is fields that are checked by a slow job, and shows each complaint beside
// the field that caused it.
type Form struct {
	// Before, if set, is called on sending, to copy what else the job needs.
	Before func()

	env    *Env
	fields []*widgets.Field
	faults [][]error // by field
	button *widgets.Button
	busy   bool
}

// NewForm returns a form with no fields yet.
func (e *Env) NewForm() *Form { return &Form{env: e} }

// Add appends a field, with the errors that are its fault.
func (f *Form) Add(field *widgets.Field, faults ...error) *widgets.Field {
	next := len(f.fields) + 1
	f.fields, f.faults = append(f.fields, field), append(f.faults, faults)
	field.OnSubmitted = func(string) {
		if next < len(f.fields) {
			f.env.Focus(f.fields[next])
		} else {
			f.button.OnTap()
		}
	}
	return field
}

// Name appends a field for a person's name.
func (f *Form) Name(label, name string) *widgets.Field {
	return f.Add(widgets.NewField(label, name), profile.ErrNameEmpty, profile.ErrNameLong, accounts.ErrNameTaken)
}

// Password appends a field for a password that is known.
func (f *Form) Password(label string) *widgets.Field {
	return f.Add(widgets.NewPasswordField(label), accounts.ErrWrongPassword, accounts.ErrTooSoon)
}

// NewPassword appends a field for a password that is being chosen.
func (f *Form) NewPassword(label string) *widgets.Field {
	return f.Add(widgets.NewPasswordField(label), accounts.ErrPasswordShort, accounts.ErrPasswordLong)
}

// View returns the fields, each under its label.
func (f *Form) View() widgets.Object {
	column := widgets.Column(12)
	for _, field := range f.fields {
		field.PlaceHolder = ""
		column.Objects = append(column.Objects, widgets.Section(field.AccessibilityLabel(), field.View))
	}
	return column
}

// Submit makes a button send the form. The job runs off the UI goroutine with the
// fields' texts in order. If it succeeds, what it returns runs on the UI goroutine.
func (f *Form) Submit(button *widgets.Button, job func(typed []string) (then func(), err error)) *widgets.Button {
	f.button = button
	button.OnTap = func() {
		if f.busy {
			return
		}
		var typed []string
		for _, field := range f.fields {
			typed = append(typed, field.Text)
		}
		if f.setBusy(true); f.Before != nil {
			f.Before()
		}
		f.env.Work(func() func() {
			then, err := job(typed)
			return func() {
				if err == nil {
					then()
					return
				}
				f.setBusy(false)
				f.complain(err)
			}
		})
	}
	return button
}

func (f *Form) setBusy(busy bool) {
	f.busy = busy
	f.button.SetEnabled(!busy)
}

func (f *Form) complain(err error) {
	var first *widgets.Field
	for i := len(f.fields) - 1; i >= 0; i-- {
		problem := ""
		for _, fault := range f.faults[i] {
			if errors.Is(err, fault) {
				problem, first = Advice(fault), f.fields[i]
			}
		}
		if first == f.fields[i] && errors.Is(err, accounts.ErrTooSoon) {
			problem = Advice(err) // it knows how long
		}
		f.fields[i].SetProblem(problem)
	}
	if first == nil {
		f.env.Explain(tr.T("That did not work"), err)
		return
	}
	f.env.Focus(first)
}

// Ask opens a sheet with the form, and puts the cursor in it.
func (f *Form) Ask(title string, above ...widgets.Object) {
	f.env.ShowSheet(title, append(above, f.View(), widgets.EqualRow(8, widgets.Secondary(tr.T("Cancel"), f.env.CloseSheet), f.button))...)
	f.env.Focus(f.fields[0])
}
