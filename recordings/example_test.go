package recordings_test

import (
	"fmt"
	"log"
	"time"

	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// Replay checks the moves of a recording, and gives every position of its main line.
func ExampleRecording_Replay() {
	recording := recordings.Recording{
		White: "Ana",
		Black: "Ben",
		Moves: []recordings.Move{{Text: "f3"}, {Text: "e7e5"}, {Text: "g4"}, {Text: "Qh4"}},
	}
	game, err := recording.Replay()
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range game.History()[1:] {
		fmt.Print(recordings.MoveText(step, false), " ")
	}
	if winner, won := game.Outcome().Winner(); won {
		fmt.Println(recording.Player(winner), "wins")
	}
	// Output: 1. f3 e5 2. g4 Qh4# Ben wins
}

// A playback steps through a recording. Here it also reads the clocks.
func ExamplePlayback() {
	recording := recordings.Recording{
		TimeControl: recordings.TimeControl{Base: 5 * time.Minute},
		Moves: []recordings.Move{
			{Text: "e4", Clock: 298 * time.Second},
			{Text: "c5", Clock: 290 * time.Second},
		},
	}
	playback, err := recordings.NewPlayback(&recording)
	if err != nil {
		log.Fatal(err)
	}
	for !playback.AtEnd() {
		playback.Seek(playback.Ply() + 1)
		clocks := recording.Clocks(playback.Game())
		fmt.Println(recordings.MoveText(playback.Game(), true), clocks[rules.White], clocks[rules.Black])
	}
	// Output:
	// 1. e4 4m58s 5m0s
	// 1… c5 4m58s 4m50s
}

// To add a side line, play it, keep it, and store the playback in the recording.
func ExamplePlayback_Keep() {
	recording := recordings.Recording{Moves: []recordings.Move{{Text: "e4"}, {Text: "e5"}}}
	playback, err := recordings.NewPlayback(&recording)
	if err != nil {
		log.Fatal(err)
	}
	playback.Seek(1)
	move, err := playback.Game().Position().ParseMove("c5")
	if err != nil {
		log.Fatal(err)
	}
	if err := playback.Play(move); err != nil {
		log.Fatal(err)
	}
	playback.At().Move.Comment = "The Sicilian Defence."
	playback.Keep()
	playback.Store(&recording)

	reply := recording.Moves[1]
	alternative := reply.Lines[0][0]
	fmt.Printf("%s, or %s: %s\n", reply.Text, alternative.Text, alternative.Comment)
	// Output: e5, or c7c5: The Sicilian Defence.
}
