package exploring

import (
	"strings"
	"testing"

	"sixtyfour/internal/humanlike"
	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

func TestALikelyMoveIsNamedOnlyForTheOpeningThatItBegins(t *testing.T) {
	game := rules.NewGame(rules.Start())
	for move := range strings.FieldsSeq("d4 Nf6 c4 c5") {
		var err error
		game, err = game.PlayText(move)
		testenv.Must(t, err)
	}
	names := map[string]string{}
	for _, m := range estimate(&humanlike.Model{}, game, 1550).Moves {
		names[game.Position().SAN(m.Move)] = m.Opening.Name
	}
	if name, isListed := names["d5"]; !isListed || name != "" || !strings.Contains(names["Nf3"], "Anti-Benoni") {
		t.Errorf("the moves and their openings are %q", names)
	}
}
