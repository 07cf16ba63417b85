package widgets

import (
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/widget"

	"sixtyfour/internal/art"
)

// Style is how a text looks.
type Style struct {
	Size  float32
	Bold  bool
	Color ColorRole
	Align fyne.TextAlign
	Lines int // the most that it wraps to; 0 means 1

	shrinks    bool
	unscaled   bool
	wholeWords bool
}

// The text styles.
var (
	Display = Style{Size: 24, Bold: true, shrinks: true}
	Title   = Style{Size: 18, Bold: true, shrinks: true}
	Strong  = Style{Size: 16, Bold: true}
	Label   = Style{Size: 14, Bold: true}
	Body    = Style{Size: 15}
	Detail  = Style{Size: 13, Color: Dim}
	Heading = Style{Size: 13, Bold: true, Color: Dim}
)

// In returns the style in another colour.
func (s Style) In(color ColorRole) Style {
	s.Color = color
	return s
}

// Centered returns the style with each line centred.
func (s Style) Centered() Style {
	s.Align = fyne.TextAlignCenter
	return s
}

// Wrapped returns the style with room for that many lines.
func (s Style) Wrapped(lines int) Style {
	s.Lines = lines
	return s
}

// Shrinking returns the style, free to get smaller if that keeps its words whole.
func (s Style) Shrinking() Style {
	s.shrinks = true
	return s
}

// WholeWords returns the style for a text that is cut between two words, if it must be cut.
func (s Style) WholeWords() Style {
	s.wholeWords = true
	return s
}

// Measure returns the size of one line.
func (s Style) Measure(line string) fyne.Size {
	return fyne.MeasureText(line, s.points(), fyne.TextStyle{Bold: s.Bold})
}

func (s Style) points() float32 {
	if s.unscaled {
		return s.Size
	}
	return s.Size * TextScale()
}

// Unscaled returns a style that ignores the text size setting, for text that is large
// already or is part of a picture.
func (s Style) Unscaled() Style {
	s.unscaled = true
	return s
}

// Text is a text that wraps or is cut to its width, and is centred in its height.
type Text struct {
	widget.BaseWidget
	// Spoken, if set, returns what a screen reader says in place of the text.
	Spoken func() string

	live       bool
	text       string
	style      Style
	upsideDown bool
	wrapped    wrappedText
}

// wrappedText is a text as it was last wrapped. It is kept because one layout asks several times.
type wrappedText struct {
	text         string
	width, scale float32
	style        Style
	lines        []string
}

// linesFor returns the style and the lines that the text has at a width.
func (t *Text) linesFor(width float32) (Style, []string) {
	last, scale := &t.wrapped, TextScale()
	if last.lines == nil || last.text != t.text || last.width != width || last.scale != scale {
		style := t.style.fittedTo(t.text, width)
		*last = wrappedText{text: t.text, width: width, scale: scale, style: style, lines: style.wrap(t.text, width)}
	}
	return last.style.In(t.style.Color), last.lines
}

// NewText returns a text.
func NewText(text string, style Style) *Text {
	t := &Text{text: strings.ToValidUTF8(text, "?"), style: style}
	t.ExtendBaseWidget(t)
	return t
}

// Note returns a paragraph in the dim colour.
func Note(text string) *Text { return NewText(text, Body.In(Dim).Wrapped(16)) }

// Notes returns paragraphs in the dim colour, one below the other.
func Notes(texts ...string) *fyne.Container {
	column := Column(8)
	for _, text := range texts {
		column.Objects = append(column.Objects, Note(text))
	}
	return column
}

// SetText changes the text. The same text again causes no repaint.
func (t *Text) SetText(text string) {
	text = strings.ToValidUTF8(text, "?")
	if t.text != text {
		t.text = text
		t.Refresh()
	}
}

// SetLive says whether a screen reader speaks the text each time it changes, and returns the text.
func (t *Text) SetLive(live bool) *Text {
	t.live = live
	return t
}

// SetColor changes the colour.
func (t *Text) SetColor(color ColorRole) {
	if t.style.Color != color {
		t.style.Color = color
		t.Refresh()
	}
}

// SetSize changes the size of the letters.
func (t *Text) SetSize(size float32) {
	if t.style.Size != size {
		t.style.Size, t.wrapped = size, wrappedText{}
		t.Refresh()
	}
}

// SetUpsideDown turns the text for someone on the far side of the phone.
func (t *Text) SetUpsideDown(upsideDown bool) {
	if t.upsideDown != upsideDown {
		t.upsideDown = upsideDown
		t.Refresh()
	}
}

// IsCut reports whether some of the text is replaced by an ellipsis.
func (t *Text) IsCut() bool {
	_, lines := t.linesFor(t.Size().Width)
	return isCut(t.text, lines)
}

// MinSize returns the size of the text on one line.
func (t *Text) MinSize() fyne.Size { return t.style.Measure(t.text) }

// HeightFor returns the height of the text wrapped to a width.
func (t *Text) HeightFor(width float32) float32 {
	style, lines := t.linesFor(width)
	return float32(len(lines)) * style.Measure("M").Height
}

// AccessibilityLabel implements [fyne.Accessible].
func (t *Text) AccessibilityLabel() string { return t.text }

// AccessibilityRole implements [fyne.Accessible].
func (t *Text) AccessibilityRole() fyne.AccessibleRole {
	if t.text == "" {
		return fyne.AccessibleRoleContainer // which is not announced
	}
	return fyne.AccessibleRoleText
}

// CreateRenderer implements [fyne.Widget].
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	var drawn wrappedText
	r := &renderer{}
	r.layout = func(size fyne.Size) {
		style, lines := t.linesFor(size.Width)
		if style != drawn.style || !slices.Equal(lines, drawn.lines) {
			drawn = wrappedText{style: style, lines: lines}
			r.objects = nil
			for _, line := range lines {
				r.objects = append(r.objects, t.line(line, style))
			}
		}
		height := style.Measure("M").Height
		top := (size.Height - height*float32(len(lines))) / 2
		for i, o := range r.objects {
			Place(o, 0, top+height*float32(i), size.Width, height)
		}
	}
	r.refresh = func() {
		drawn = wrappedText{}
		r.layout(t.Size())
		canvas.Refresh(t)
	}
	return r.fitted(t)
}

func (t *Text) line(text string, style Style) Object {
	line := &canvas.Text{
		Text: text, Color: style.Color.Color(), Alignment: style.Align,
		TextSize: style.points(), TextStyle: fyne.TextStyle{Bold: style.Bold},
	}
	if !t.upsideDown {
		return line
	}
	// Fyne cannot turn text, so the line is drawn off screen and its pixels turned.
	var turned *canvas.Raster
	turned = canvas.NewRaster(func(_, height int) image.Image {
		sheet := software.NewTransparentCanvas()
		sheet.SetPadded(false)
		sheet.SetScale(float32(height) / turned.Size().Height)
		sheet.SetContent(line)
		sheet.Resize(turned.Size())
		return art.UpsideDown(sheet.Capture())
	})
	return turned
}
