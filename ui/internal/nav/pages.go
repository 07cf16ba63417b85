package nav

import (
	"context"

	"sixtyfour/ui/internal/widgets"
)

// Subpage returns a scrolling screen that was opened from another.
func (n *Navigator) Subpage(title string, sections ...widgets.Object) *Screen {
	return &Screen{View: n.Titled(title, n.AboveToasts(widgets.Page(sections...), 0))}
}

// Titled returns a body under a title and a Back button.
func (n *Navigator) Titled(title string, body widgets.Object) widgets.Object {
	header := widgets.Header(n.Pop, widgets.NewText(title, widgets.Title))
	return widgets.Column(0, widgets.Narrow(header), widgets.Grow(body))
}

// FormPage is a Subpage with its main button, or a row of them, within the thumb's reach.
func (n *Navigator) FormPage(title string, button widgets.Object, sections ...widgets.Object) *Screen {
	return n.FormAround(title, button, widgets.Page(sections...))
}

// FormAround is a FormPage for content that has a layout of its own.
func (n *Navigator) FormAround(title string, button widgets.Object, content *widgets.Scroll) *Screen {
	const buttonHeight, gap = 52, 8
	body := n.AboveToasts(content, gap+buttonHeight+widgets.Margin)
	buttonRow := widgets.Stack(widgets.Gap(buttonHeight), button)
	foot := widgets.Narrow(widgets.Inset(widgets.Margin, gap, widgets.Margin, widgets.Margin, buttonRow))
	page := &Screen{View: widgets.Column(0, widgets.Grow(n.Titled(title, body)), foot)}
	page.OnShow = func(context.Context) { n.focusFirstField(page.View) }
	return page
}
