package explorer

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"sixtyfour/internal/library"
	"sixtyfour/rules"
)

// Player is someone who has played in a profile's games.
type Player struct {
	Name  string
	Games [2]int // by colour
}

// Total returns the number of the player's games.
func (p Player) Total() int { return p.Games[rules.White] + p.Games[rules.Black] }

func comparePlayers(a, b Player) int { return cmp.Or(b.Total()-a.Total(), cmp.Compare(a.Name, b.Name)) }

// Players returns everyone in a scope's games but the profile itself, those with the most games first.
// Names with the same [library.NameKey] are one player, under the most usual of them.
func (e *Explorer) Players(ctx context.Context, scope Scope) ([]Player, error) {
	byName := map[string]Player{}
	err := e.eachGame(ctx, scope, everyGame, func(game *entry) {
		facts := game.facts()
		for side, name := range facts.Names {
			if !facts.IsOwn[side] {
				p := byName[name]
				p.Name = name
				p.Games[side]++
				byName[name] = p
			}
		}
	})
	byKey := map[string]Player{}
	for _, spelling := range slices.SortedFunc(maps.Values(byName), comparePlayers) {
		key := library.NameKey(spelling.Name)
		p := byKey[key]
		p.Name = cmp.Or(p.Name, spelling.Name)
		for _, side := range rules.Colors {
			p.Games[side] += spelling.Games[side]
		}
		byKey[key] = p
	}
	delete(byKey, "")
	return slices.SortedFunc(maps.Values(byKey), comparePlayers), err
}
