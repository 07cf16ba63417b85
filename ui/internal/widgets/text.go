package widgets

import (
	"image"
	"slices"
	"sort"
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

	shrinks, unscaled bool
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

// In returns the style in another tone.
func (s Style) In(t ColorRole) Style { s.Color = t; return s }

// Centered returns the style with each line centred.
func (s Style) Centered() Style { s.Align = fyne.TextAlignCenter; return s }

// Wrapped returns the style with room for that many lines.
func (s Style) Wrapped(lines int) Style { s.Lines = lines; return s }

// Shrinking returns the style, free to get smaller if that keeps its words whole.
func (s Style) Shrinking() Style { s.shrinks = true; return s }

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

// Unscaled returns the style deaf to the text size setting, for text that is large
// already or is part of a picture.
func (s Style) Unscaled() Style { s.unscaled = true; return s }

// leastSize is the smallest text that is still easy to read.
const leastSize = 12

// mostWrapped is the largest text of which two lines fit a button.
const mostWrapped = 16

// fittedTo returns the style, made smaller if that keeps a short label's words whole,
// and the label within its lines.
func (s Style) fittedTo(text string, width float32) Style {
	if !s.shrinks {
		return s
	}
	s.Size, s.unscaled = s.points(), true
	tooWide := func(word string) bool { return s.Measure(word).Width > width+0.5 }
	for s.Size > leastSize && tooWide(text) {
		mayWrap := s.Size <= mostWrapped || s.Lines > 2 // only a button's label has just two
		if mayWrap && !slices.ContainsFunc(strings.Fields(text), tooWide) && strings.Join(s.wrap(text, width), " ") == text {
			break
		}
		s.Size = max(s.Size-1, leastSize)
	}
	return s
}

// longestLine, in characters, bounds the measuring of a long text.
const longestLine = 160

// wrap breaks text into lines no wider than width. What does not fit in the
// last gives way to an ellipsis.
func (s Style) wrap(text string, width float32) (lines []string) {
	width += 0.5 // layouts round
	for text != "" && (len(text) > 4*longestLine || s.Measure(text).Width > width) {
		if len(lines)+1 >= s.Lines {
			return append(lines, strings.TrimRight(s.fitting(text, "…", width), " ")+"…")
		}
		line := s.fitting(text, "", width)
		if space := strings.LastIndexByte(text[:min(len(line)+1, len(text))], ' '); space > 0 {
			line = text[:space]
		}
		lines, text = append(lines, line), strings.TrimLeft(text[len(line):], " ")
	}
	return append(lines, text)
}

// fitting returns the longest start of text that fits with the suffix, and at
// least one character.
func (s Style) fitting(text, suffix string, width float32) string {
	runes := []rune(text[:min(len(text), 4*longestLine)])
	runes = runes[:min(len(runes), longestLine)]
	fit := sort.Search(len(runes), func(n int) bool { return s.Measure(string(runes[:n+1])+suffix).Width > width })
	return string(runes[:max(fit, 1)])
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
	laid       laidText
}

// laidText is a text as it was last wrapped, since a layout asks several times.
type laidText struct {
	text         string
	width, scale float32
	style        Style
	lines        []string
}

func (t *Text) layFor(width float32) (Style, []string) {
	if l := &t.laid; l.lines == nil || l.text != t.text || l.width != width || l.scale != TextScale() {
		style := t.style.fittedTo(t.text, width)
		*l = laidText{t.text, width, TextScale(), style, style.wrap(t.text, width)}
	}
	return t.laid.style.In(t.style.Color), t.laid.lines
}

// NewText returns a text.
func NewText(text string, style Style) *Text {
	t := &Text{text: strings.ToValidUTF8(text, "?"), style: style}
	t.ExtendBaseWidget(t)
	return t
}

// Note returns a quiet paragraph.
func Note(text string) *Text { return NewText(text, Body.In(Dim).Wrapped(16)) }

// Notes returns quiet paragraphs, one below the other.
func Notes(texts ...string) *fyne.Container {
	column := Column(8)
	for _, text := range texts {
		column.Objects = append(column.Objects, Note(text))
	}
	return column
}

// SetText changes the text. The same text again causes no repaint.
func (t *Text) SetText(text string) {
	if text = strings.ToValidUTF8(text, "?"); t.text != text {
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
func (t *Text) SetColor(tone ColorRole) {
	if t.style.Color != tone {
		t.style.Color = tone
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

// IsCut reports whether some of the text gives way to an ellipsis.
func (t *Text) IsCut() bool {
	_, lines := t.layFor(t.Size().Width)
	return strings.Join(strings.Fields(strings.Join(lines, "")), "") != strings.Join(strings.Fields(t.text), "")
}

// MinSize returns the size of the text on one line.
func (t *Text) MinSize() fyne.Size { return t.style.Measure(t.text) }

// HeightFor returns the height of the text wrapped to a width.
func (t *Text) HeightFor(width float32) float32 {
	style, lines := t.layFor(width)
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
	var drawn laidText
	r := &renderer{}
	r.layout = func(size fyne.Size) {
		style, lines := t.layFor(size.Width)
		if style != drawn.style || !slices.Equal(lines, drawn.lines) {
			drawn.style, drawn.lines, r.objects = style, lines, nil
			for _, line := range lines {
				r.objects = append(r.objects, t.line(line, style))
			}
		}
		height := style.Measure("M").Height
		for i, o := range r.objects {
			Place(o, 0, (size.Height-height*float32(len(lines)))/2+height*float32(i), size.Width, height)
		}
	}
	r.refresh = func() {
		drawn = laidText{}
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
