// Package rules is the game of chess: the board, legal moves, FEN, SAN,
// coordinate notation and the ways a game ends, for standard chess and Chess960.
//
// The board is one array of 64 squares, a1 first and h8 last. Border tables are
// its only geometry, and every attack table is built by walking them.
//
// An unchecked [Setup] becomes a [Position] only through validation, so a
// Position always has two kings and a side to move that cannot take one. A
// [Game] adds the history that repetition needs. Generating, making and
// unmaking moves allocate nothing.
//
// Start with [NewGame], [Game.PlayText] and [Position.FindMove]. What is marked "Low level" is there for chess
// engines, and gives up checks or convenience for speed.
package rules
