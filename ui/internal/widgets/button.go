package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Button is anything that can be tapped. A slow press and a small slip of the finger
// count as a tap too. A real drag goes to the scroll around the button.
type Button struct {
	widget.BaseWidget
	Pointer
	OnTap func()

	label              string
	fill, foreground   ColorRole
	panel, highlight   *Panel
	text               *Text // nil if the button has none; likewise icon
	icon               *Icon
	body               *fyne.Container
	disabled, selected bool
	isSwitch           bool // selected means that it is on
	scroll             *Scroll
	ignorePress        bool // the press stopped a fling, or came too soon
}

// NewButton returns a button with any content. The label is for screen readers.
func NewButton(label string, fill ColorRole, content Object, onTap func()) *Button {
	b := &Button{
		OnTap:     onTap,
		label:     label,
		fill:      fill,
		panel:     NewPanel(fill, Corner),
		highlight: NewPanel(Clear, Corner),
	}
	b.body = Stack(b.panel, content, b.highlight)
	b.Pointer = Pointer{
		OnPress:   b.pressed,
		OnMove:    b.moved,
		OnRelease: b.released,
		OnCancel:  b.clearHighlight,
		OnScroll:  b.scrolled,
		OnLift:    b.lifted,
	}
	b.ExtendBaseWidget(b)
	return b
}

func textButton(label string, style Style, fill ColorRole, padding float32, onTap func()) *Button {
	text := NewText(label, style.Shrinking().Centered().Wrapped(2))
	b := NewButton(label, fill, Pad(padding, 0, text), onTap)
	b.text = text
	b.foreground = style.Color
	return b
}

// Primary returns the button for a screen's main action.
func Primary(label string, onTap func()) *Button {
	return textButton(label, Strong.In(OnAccent), Accent, 8, onTap)
}

// Secondary returns a plain button.
func Secondary(label string, onTap func()) *Button {
	return textButton(label, Label, Raised, 12, onTap)
}

// Destructive returns a button for what cannot be taken back.
func Destructive(label string, onTap func()) *Button {
	return textButton(label, Label.In(Danger), Raised, 12, onTap)
}

// Link returns a button that is only its text.
func Link(label string, onTap func()) *Button {
	return textButton(label, Label.In(AccentText), Clear, 12, onTap)
}

// Chip returns a small, round button that names a choice. It takes touches as far as any button does.
func Chip(label string, onTap func()) *Button {
	const height = 36
	b := textButton(label, Style{Size: 13}, Clear, 8, onTap)
	pill := Pad(0, (TouchSize-height)/2, NewPanel(Raised, height/2))
	b.body.Objects[1] = Stack(pill, Pad(8, (TouchSize-height)/2, b.text))
	return b
}

// IconButton returns a button that is only an icon.
func IconButton(glyph Glyph, label string, onTap func()) *Button {
	icon := NewIcon(glyph, Foreground)
	b := NewButton(label, Clear, icon, onTap)
	b.icon = icon
	return b
}

// Action returns an icon above a caption, for a bar.
func Action(glyph Glyph, label string, onTap func()) *Button {
	icon := NewIcon(glyph, Foreground)
	text := NewText(label, Style{Size: 12, Bold: true}.Centered().Shrinking())
	b := NewButton(label, Clear, Middle(Column(2, icon, text)), onTap)
	b.icon, b.text = icon, text
	return b
}

// MenuItem returns an icon beside a text, for a sheet.
func MenuItem(glyph Glyph, label string, onTap func()) *Button {
	icon := NewIcon(glyph, Foreground)
	text := NewText(label, Body.Wrapped(2))
	b := NewButton(label, Clear, Pad(8, 0, Row(16, icon, Grow(text))), onTap)
	b.icon, b.text = icon, text
	return b
}

// Menu puts menu items on a card.
func Menu(items ...Object) *fyne.Container { return OnCard(Pad(8, 4, Column(0, items...))) }

// SetLabel changes what the button says.
func (b *Button) SetLabel(label string) {
	b.label = label
	if b.text != nil {
		b.text.SetText(label)
	}
}

// SetSpokenLabel changes only what a screen reader says.
func (b *Button) SetSpokenLabel(label string) { b.label = label }

// SetGlyph changes the icon of a button that has one.
func (b *Button) SetGlyph(glyph Glyph) { b.icon.set(glyph, b.icon.role) }

// SetForeground changes the colour of the text and the icon, and returns the button.
func (b *Button) SetForeground(foreground ColorRole) *Button {
	b.foreground = foreground
	primaryFill := Accent
	if b.disabled {
		foreground = Faint
		primaryFill = Raised
	}
	if b.fill == Accent {
		b.panel.SetColors(primaryFill, Clear)
	}
	if b.text != nil {
		b.text.SetColor(foreground)
	}
	if b.icon != nil {
		b.icon.set(b.icon.glyph, foreground)
	}
	return b
}

// SetFill changes the background.
func (b *Button) SetFill(fill ColorRole) {
	b.fill = fill
	b.panel.SetColors(fill, Clear)
}

// SetEnabled sets whether the button can be tapped, and returns the button.
func (b *Button) SetEnabled(enabled bool) *Button {
	b.disabled = !enabled
	return b.SetForeground(b.foreground)
}

// SetSelected outlines the button, or takes that away.
func (b *Button) SetSelected(selected bool) {
	b.selected = selected
	if selected {
		b.panel.SetColors(Raised, AccentText)
	} else {
		b.panel.SetColors(b.fill, Clear)
	}
}

// SayIsSelected has a screen reader call the button selected, where its content shows that.
func (b *Button) SayIsSelected(selected bool) { b.selected = selected }

// MarkCurrent shows a button of a bar as the current one, by more than its colour.
func (b *Button) MarkCurrent() {
	b.selected = true
	b.body.Objects = append(b.body.Objects, Column(0, Fixed(40, 3, NewPanel(AccentText, 1.5))))
}

func (b *Button) pressed(fyne.Position) {
	b.scroll = scrollAround(b)
	stoppedFling := b.scroll != nil && b.scroll.fingerDown()
	b.ignorePress = stoppedFling || !hostOf(b).AcceptPress(b, b.startOnCanvas())
	if !b.disabled && !b.ignorePress {
		b.highlight.SetColors(Touched, Clear)
	}
}

func (b *Button) moved(fyne.Position) {
	if b.Slipped() && b.scroll != nil {
		b.clearHighlight()
	}
}

func (b *Button) clearHighlight() { b.highlight.SetColors(Clear, Clear) }

func (b *Button) released(at fyne.Position) {
	b.clearHighlight()
	inside := at.X >= 0 && at.Y >= 0 && at.X <= b.Size().Width && at.Y <= b.Size().Height
	// Outside a scroll a drag means nothing else, so it counts if it ends on the button.
	tapped := !b.Slipped() || inside && b.scroll == nil
	if tapped && !b.disabled && !b.ignorePress {
		b.OnTap()
	}
}

func (b *Button) scrolled(by fyne.Delta, fling bool) {
	if b.scroll == nil {
		b.scroll = scrollAround(b)
	}
	if b.scroll != nil {
		b.scroll.drag(by, fling)
	}
}

func (b *Button) lifted() {
	if b.scroll != nil {
		b.scroll.fingerUp()
	}
}

// MinSize implements [fyne.Widget].
func (b *Button) MinSize() fyne.Size { return fyne.NewSize(max(WidthOf(b.body), TouchSize), TouchSize) }

// HeightFor returns the height that the content needs at a width.
func (b *Button) HeightFor(width float32) float32 { return max(HeightFor(b.body, width), TouchSize) }

func (b *Button) relayout() { Relayout(b.body) }

// AccessibilityLabel implements [fyne.Accessible].
func (b *Button) AccessibilityLabel() string { return b.label }

// AccessibilityRole implements [fyne.Accessible].
func (b *Button) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

// CreateRenderer implements [fyne.Widget].
func (b *Button) CreateRenderer() fyne.WidgetRenderer { return &renderer{objects: []Object{b.body}} }
