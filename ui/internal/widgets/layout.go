package widgets

import "fyne.io/fyne/v2"

// Object is anything that can be shown.
type Object = fyne.CanvasObject

// wrapper is a widget whose height depends on the width that it is given.
type wrapper interface{ HeightFor(width float32) float32 }

// arranger is a [fyne.Layout] made of functions.
type arranger struct {
	arrange func(fyne.Size)
	width   func() float32
	height  func(width float32) float32
	grows   bool
	host    *Host // see SetHost
}

func (a *arranger) Layout(_ []Object, size fyne.Size) { a.arrange(size) }

// MinSize is constant, so that Fyne neither measures the tree on every frame
// nor grows the window to fit it. WidthOf and HeightFor do the measuring.
func (a *arranger) MinSize([]Object) fyne.Size { return fyne.Size{} }

func (a *arranger) around(objects ...Object) *fyne.Container {
	return &fyne.Container{Layout: a, Objects: objects}
}

func arrangerOf(o Object) *arranger {
	if c, ok := o.(*fyne.Container); ok {
		a, _ := c.Layout.(*arranger)
		return a
	}
	return nil
}

// WidthOf returns the width that an object would like.
func WidthOf(o Object) float32 {
	if a := arrangerOf(o); a != nil {
		return a.width()
	}
	return o.MinSize().Width
}

// HeightFor returns the height that an object needs at a width.
func HeightFor(o Object, width float32) float32 {
	if a := arrangerOf(o); a != nil {
		return a.height(width)
	}
	if w, ok := o.(wrapper); ok {
		return w.HeightFor(width)
	}
	return o.MinSize().Height
}

// Place moves and sizes an object, and lays it out again even if its size is the same.
func Place(o Object, x, y, width, height float32) {
	o.Move(fyne.NewPos(x, y))
	if size := fyne.NewSize(max(width, 0), max(height, 0)); size != o.Size() {
		o.Resize(size)
	} else {
		Relayout(o)
	}
}

// Relayout arranges an object's parts again after they have changed. Unlike
// Refresh, it redraws no text or image.
func Relayout(o Object) {
	if a := arrangerOf(o); a != nil {
		a.arrange(o.Size())
	} else if r, ok := o.(interface{ relayout() }); ok {
		r.relayout()
	}
}

// SetVisible shows or hides an object.
func SetVisible(o Object, visible bool) {
	switch {
	case visible == o.Visible():
	case visible:
		o.Show()
		o.Refresh() // a container's Show does not ask for a repaint
	default:
		o.Hide()
	}
}

// Custom returns a container that the given function arranges. It asks for no room.
func Custom(arrange func(fyne.Size), objects ...Object) *fyne.Container {
	a := &arranger{arrange: arrange, width: func() float32 { return 0 }, height: func(float32) float32 { return 0 }}
	return a.around(objects...)
}

// Stack lays objects over one another, the last on top.
func Stack(objects ...Object) *fyne.Container {
	c := &fyne.Container{Objects: objects}
	most := func(measure func(Object) float32) (found float32) {
		for _, o := range shown(c) {
			found = max(found, measure(o))
		}
		return found
	}
	c.Layout = &arranger{
		arrange: func(size fyne.Size) {
			for _, o := range c.Objects {
				Place(o, 0, 0, size.Width, size.Height)
			}
		},
		width:  func() float32 { return most(WidthOf) },
		height: func(w float32) float32 { return most(func(o Object) float32 { return HeightFor(o, w) }) },
	}
	return c
}

// Grow marks an object to share the spare room of a Row or a Column.
func Grow(objects ...Object) *fyne.Container {
	c := Stack(objects...)
	arrangerOf(c).grows = true
	return c
}

// Pad puts room to the left and right of an object, and above and below it.
func Pad(sides, ends float32, o Object) *fyne.Container { return Inset(sides, ends, sides, ends, o) }

// Inset puts room around an object.
func Inset(left, top, right, bottom float32, o Object) *fyne.Container {
	a := &arranger{
		arrange: func(size fyne.Size) { Place(o, left, top, size.Width-left-right, size.Height-top-bottom) },
		width:   func() float32 { return WidthOf(o) + left + right },
		height:  func(w float32) float32 { return HeightFor(o, w-left-right) + top + bottom },
	}
	return a.around(o)
}

// Fixed gives an object one size, in the middle of whatever room it gets.
func Fixed(width, height float32, o Object) *fyne.Container {
	a := &arranger{
		arrange: func(size fyne.Size) { Place(o, (size.Width-width)/2, (size.Height-height)/2, width, height) },
		width:   func() float32 { return width },
		height:  func(float32) float32 { return height },
	}
	return a.around(o)
}

// Middle centres an object vertically, at the height that it needs.
func Middle(o Object) *fyne.Container {
	c := Stack(o)
	arrangerOf(c).arrange = func(size fyne.Size) {
		height := HeightFor(o, size.Width)
		Place(o, 0, (size.Height-height)/2, size.Width, height)
	}
	return c
}

// Narrow centres an object horizontally, no wider than PageWidth.
func Narrow(o Object) *fyne.Container {
	a := &arranger{
		arrange: func(size fyne.Size) {
			width := min(size.Width, PageWidth)
			Place(o, (size.Width-width)/2, 0, width, size.Height)
		},
		width:  func() float32 { return WidthOf(o) },
		height: func(w float32) float32 { return HeightFor(o, min(w, PageWidth)) },
	}
	return a.around(o)
}

// Gap is empty room of a height.
func Gap(height float32) *fyne.Container { return Fixed(0, height, Stack()) }

func shown(c *fyne.Container) []Object {
	visible := make([]Object, 0, len(c.Objects))
	for _, o := range c.Objects {
		if o.Visible() {
			visible = append(visible, o)
		}
	}
	return visible
}
