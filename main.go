// Command sixtyfour is the chess app, for Android, iPhone and the desktop.
package main

import (
	_ "embed"
	"flag"
	"fmt"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/BurntSushi/toml"

	"sixtyfour/mobile"
	"sixtyfour/ui"
)

// These are built in, so that the app is the same with and without the fyne tool.
var (
	//go:embed FyneApp.toml
	description string
	//go:embed Icon.png
	icon []byte
)

func main() {
	mobile.Start()
	dir := flag.String("data", "", "the `folder` for games (default: the user's data folder)")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "Usage: sixtyfour [--data DIR] [FILE.pgn]")
		flag.PrintDefaults()
	}
	flag.Parse()
	file := flag.Arg(0)
	if file != "" { // options may follow it too
		_ = flag.CommandLine.Parse(flag.Args()[1:])
	}
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(*dir, file); err != nil {
		fmt.Fprintln(os.Stderr, "sixtyfour:", err)
		os.Exit(1)
	}
}

func run(dir, file string) error {
	var details struct {
		Details struct {
			ID, Name, Version string
			Build             int
		}
		Migrations map[string]bool
	}
	if _, err := toml.Decode(description, &details); err != nil {
		return err
	}
	d := details.Details
	app.SetMetadata(fyne.AppMetadata{
		ID:         d.ID,
		Name:       d.Name,
		Version:    d.Version,
		Build:      d.Build,
		Migrations: details.Migrations,
		Icon:       fyne.NewStaticResource("Icon.png", icon),
	})
	return ui.Start(app.NewWithID(d.ID), ui.Options{DataDir: dir, File: file})
}
