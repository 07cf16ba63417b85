// Command outside uses the public packages as another module would. Its argument is an empty folder.
package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"sixtyfour/recordings"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
	"sixtyfour/ui"
)

func main() {
	recording := playGame()
	var file bytes.Buffer
	check(pgn.Write(&file, &recording))
	for read, err := range pgn.Read(&file) {
		check(err)
		fmt.Println("read back:", read.White, "-", read.Black, read.Outcome.Result, read.Outcome.Reason)
	}

	dataDir := os.Args[1]
	check(ui.Start(headlessApp{test.NewApp(), dataDir}, ui.Options{DataDir: dataDir}))
	fmt.Println("closed")
}

func playGame() recordings.Recording {
	recording := recordings.Recording{White: "Ana", Black: "Ben"}
	game := rules.NewGame(rules.Start())
	for _, text := range []string{"f3", "e5", "g4", "Qh4"} {
		var err error
		game, err = game.PlayText(text)
		check(err)
		recording.Moves = append(recording.Moves, recordings.Move{Text: text})
	}
	recording.Outcome = game.Outcome()
	fmt.Println("last move:", recordings.MoveText(game, true))
	return recording
}

// headlessApp is Fyne's test app, with a window that stays open until the data folder is in use.
type headlessApp struct {
	fyne.App
	dataDir string
}

func (a headlessApp) NewWindow(title string) fyne.Window {
	return headlessWindow{a.App.NewWindow(title), a.dataDir}
}

type headlessWindow struct {
	fyne.Window
	dataDir string
}

func (w headlessWindow) ShowAndRun() {
	w.Show()
	fmt.Println("window:", w.Title())
	deadline := time.Now().Add(time.Minute)
	for time.Now().Before(deadline) {
		files, err := os.ReadDir(w.dataDir)
		check(err)
		if len(files) > 0 {
			fmt.Println("the data folder is in use")
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
