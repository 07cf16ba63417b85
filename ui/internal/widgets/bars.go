package widgets

import (
	"fyne.io/fyne/v2"

	"sixtyfour/ui/internal/tr"
)

// BarHeight is the height of a header or a bottom bar, where there is room.
const BarHeight = 56

// Overhang is how far a colour at the page's edge goes on beyond it, under the system's bars.
const Overhang = 96

// Header returns the top of a screen that was opened from another.
func Header(back func(), middle Object, actions ...Object) *fyne.Container {
	parts := append([]Object{IconButton(GlyphBack, tr.T("common.back"), back), Grow(middle)}, actions...)
	return Stack(Gap(BarHeight), Pad(4, 0, Row(0, parts...)))
}

// PageTitle returns the top of a tab.
func PageTitle(title string, actions ...Object) *fyne.Container {
	parts := append([]Object{Grow(NewText(title, Display))}, actions...)
	return Stack(Gap(64), Pad(Margin, 8, Row(8, parts...)))
}

// Bar returns the row of buttons at the bottom of a screen.
func Bar(buttons ...Object) *fyne.Container {
	background := Inset(0, 0, 0, -Overhang, NewPanel(Card, 0))
	return Stack(Gap(BarHeight+8), background, Narrow(Pad(4, 0, EqualRow(0, buttons...))))
}

// Page returns a scrolling column of cards.
func Page(parts ...Object) *Scroll {
	return NewScroll(Narrow(Inset(Margin, 8, Margin, Margin, Column(20, parts...))))
}

// TwoPane is a Page of two parts that stand side by side on a wide, low screen,
// where the second would be out of sight.
func TwoPane(first, second Object) *Scroll {
	return ColumnOrTwoPane(Column(20, first, second), first, second)
}

// ColumnOrTwoPane is TwoPane for parts that stand in another order when they are in one column.
func ColumnOrTwoPane(column, first, second Object) *Scroll {
	return columnOrWide(column, EqualRow(Margin, first, second), first.Visible)
}

// ColumnOrWide is a Page whose parts have another arrangement, over the whole width, on a wide, low screen.
func ColumnOrWide(column, arrangement Object) *Scroll {
	return columnOrWide(column, arrangement, func() bool { return true })
}

func columnOrWide(column, arrangement Object, mayBeWide func() bool) *Scroll {
	tall := Narrow(Inset(Margin, 8, Margin, Margin, column))
	wide := Inset(Margin, 0, Margin, Margin, arrangement)
	holder := Stack(tall)
	s := NewScroll(holder)
	s.length = func(view fyne.Size) float32 {
		holder.Objects[0] = tall
		isWideAndLow := view.Width > PageWidth && view.Width > 1.5*view.Height
		if isWideAndLow && mayBeWide() {
			holder.Objects[0] = wide
		}
		return HeightFor(holder, view.Width)
	}
	return s
}

// Empty returns what a list shows when it has nothing: what to do about it.
// The picture gives way where there is no room for it.
func Empty(picture Object, title, advice string, action Object) *fyne.Container {
	text := NewText(advice, Body.In(Dim).Centered().Wrapped(8))
	content := Middle(Narrow(Pad(32, 0, Column(12,
		picture, NewText(title, Title.Centered().Wrapped(2)), text, Gap(0), Fixed(248, TouchSize, action),
	))))
	scroll := NewScroll(content)
	return Custom(func(size fyne.Size) {
		picture.Show()
		SetVisible(picture, HeightFor(content, size.Width)+Margin <= size.Height)
		Place(scroll, 0, 0, size.Width, size.Height)
	}, scroll)
}
