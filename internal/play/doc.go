// Package play runs live games: seats, clocks, undo, draw offers and saving.
//
// A [Session] owns one game on a goroutine of its own. It takes commands, saves after each and only
// then publishes an immutable [Snapshot], so whatever an observer has seen is on disk, or the snapshot
// says why it is not. Every [Seat] answers with an [Action]: a person, the computer, or a peer.
//
// A [Controller] is the game as a screen has it, on the UI goroutine. Its [View] lists what the player
// may do, so the screen never asks what kind of game it is.
package play
