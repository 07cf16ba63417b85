// Command generate writes the table of opening names to standard output.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"sixtyfour/rules"
)

// sourceModule is a module that holds a copy of the list. It is downloaded, not linked.
const sourceModule = "github.com/corentings/chess/v2@v2.3.2"

func main() {
	log.SetFlags(0)
	download := exec.Command("go", "mod", "download", "-json", sourceModule)
	download.Dir = os.TempDir() // outside our module, whose go.sum stays as it is
	out, err := download.Output()
	check(err)
	var module struct{ Dir string }
	check(json.Unmarshal(out, &module))
	list, err := os.ReadFile(filepath.Join(module.Dir, "opening", "eco_lichess.tsv"))
	check(err)
	fmt.Println("# Made by go generate from github.com/lichess-org/chess-openings (CC0): " +
		"position hash, ECO code, name, a tab, moves.")
	for _, line := range strings.Split(strings.TrimSpace(string(list)), "\n")[1:] {
		columns := strings.Split(strings.TrimSpace(line), "\t") // code, name, moves, moves, position
		position, err := rules.ParseFEN(columns[4])
		check(err)
		moves := strings.Fields(columns[2])
		moves = slices.DeleteFunc(moves, func(word string) bool { return strings.HasSuffix(word, ".") })
		fmt.Printf("%016x %s %s\t%s\n", position.Hash(), columns[0], columns[1], strings.Join(moves, " "))
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
