package exploring

import (
	"strings"

	"sixtyfour/internal/explorer"
	"sixtyfour/internal/library"
	"sixtyfour/internal/openings"
)

// americanSpelling is that of the openings' names.
var americanSpelling = strings.NewReplacer("defenc", "defens", "centre", "center")

// SearchOpenings returns the lines that have all typed words in their name or ECO code, the shortest first.
func SearchOpenings(typed string) (found []openings.Line) {
	matches := library.TextMatcher(americanSpelling.Replace(strings.ToLower(typed)))
	for _, line := range openings.Lines() {
		if matches(line.ECO + " " + line.Name) {
			found = append(found, line)
		}
	}
	return found
}

// SearchPlayers returns the players that have all typed words in their name.
func SearchPlayers(all []explorer.Player, typed string) (found []explorer.Player) {
	matches := library.TextMatcher(typed)
	for _, player := range all {
		if matches(player.Name) {
			found = append(found, player)
		}
	}
	return found
}
