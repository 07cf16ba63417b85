package mobile

import (
	"slices"

	"fyne.io/fyne/v2"
)

// NodeID names a node for as long as it is on screen. It is above 0.
type NodeID int32

// Node is one thing that a screen reader can reach. A double tap on it arrives as an
// ordinary tap on its middle.
type Node struct {
	ID    NodeID
	Label string
	// Button must not change while the ID stays.
	Button             bool
	Disabled, Selected bool
	// At is measured from the corner of the canvas.
	At   fyne.Position
	Size fyne.Size
}

// nativeNode is a node as the native code is given it.
type nativeNode struct {
	numbers [8]int32 // the ID first; see NODE_ID in protocol.h
	label   string
}

func (n nativeNode) id() int32 { return n.numbers[0] }

func idsOf(nodes []nativeNode) (ids []int32) {
	for _, n := range nodes {
		ids = append(ids, n.id())
	}
	return ids
}

func (n nativeNode) request() request {
	return request{kind: requestShowNode, numbers: n.numbers[:], data: []byte(n.label)}
}

func (p *Phone) toNative(n Node) nativeNode {
	left, top := p.window.Canvas().PixelCoordinateForPosition(n.At)
	right, bottom := p.window.Canvas().PixelCoordinateForPosition(n.At.Add(n.Size))
	return nativeNode{label: n.Label, numbers: [8]int32{
		int32(n.ID), number(n.Button), number(n.Disabled), number(n.Selected),
		int32(left), int32(top), int32(right - left), int32(bottom - top),
	}}
}

// ShowNodes tells the screen reader what is on screen, in reading order. Only the
// differences are sent, so a node that keeps its ID keeps the reader's focus.
func (p *Phone) ShowNodes(nodes []Node) {
	gone := map[int32]nativeNode{}
	oldOrder := idsOf(p.nodes)
	for _, old := range p.nodes {
		gone[old.id()] = old
	}
	p.nodes = nil
	for _, node := range nodes {
		next := p.toNative(node)
		if next != gone[next.id()] {
			p.bridge.post(next.request())
		}
		delete(gone, next.id())
		p.nodes = append(p.nodes, next)
	}
	for id := range gone {
		p.bridge.post(numberRequest(requestDropNode, id))
	}
	if order := idsOf(p.nodes); !slices.Equal(order, oldOrder) {
		p.bridge.post(numberRequest(requestOrderNodes, order...))
	}
	if p.system == IOS && len(nodes) > 0 {
		p.keepFramesComing() // VoiceOver needs the main thread too, and its touches are not reported
	}
}

// FocusNode moves the screen reader to a node that is on show.
func (p *Phone) FocusNode(id NodeID) { p.bridge.post(numberRequest(requestFocusNode, int32(id))) }

// Announce has the screen reader say something, after what it is saying now.
func (p *Phone) Announce(text string) { p.bridge.post(textRequest(requestAnnounce, text)) }
