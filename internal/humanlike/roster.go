package humanlike

import (
	"slices"
)

// CharacterID names one of the built-in opponents. It is stored with their games, so it never changes.
type CharacterID string

// Character is a named opponent.
type Character struct {
	ID   CharacterID
	Name string
	Opponent
}

func character(id CharacterID, name string, rating Rating, habit Habit, asWhite, asBlack []string) Character {
	style := Style{Habit: habit, Openings: [2][]string{asWhite, asBlack}}
	return Character{ID: id, Name: name, Opponent: Opponent{Rating: rating, Style: style}}
}

// Characters returns the built-in opponents, the weakest first.
func Characters() []Character {
	return []Character{
		character("pip", "Pip", 400, PushesPawns, []string{"e4"}, []string{"e4 e5", "d4 d5"}),
		character("noor", "Noor", 600, MovesQueen,
			[]string{"e4 e5 Qh5 Nc6 Bc4"}, []string{"e4 d5 exd5 Qxd5", "d4 d5"}),
		character("ilka", "Ilka", 900, GivesChecks,
			[]string{"e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5", "e4 e5 Nf3 Nc6 Bc4 Bc5 c3"}, []string{"e4 e5 Nf3 Nc6", "d4 d5"}),
		character("sam", "Sam", 1100, Trades,
			[]string{"d4 d5 Bf4 Nf6 e3", "d4 Nf6 Bf4"}, []string{"e4 e5 Nf3 Nf6", "d4 d5 c4 e6"}),
		character("marek", "Marek", 1300, AttacksKing,
			[]string{"e4 e5 f4 exf4 Nf3", "e4 c5 d4 cxd4 c3"}, []string{"e4 c5 Nf3 d6", "d4 f5"}),
		character("asha", "Asha", 1500, GuardsKing,
			[]string{"Nf3 d5 g3", "Nf3 Nf6 g3"}, []string{"e4 c6 d4 d5", "d4 d5 c4 c6"}),
		character("odile", "Odile", 1700, MovesKnights,
			[]string{"e4 e5 Nf3 Nc6 Nc3", "e4 c5 Nc3"}, []string{"e4 e6 d4 d5", "d4 Nf6 c4 e6 Nc3 Bb4"}),
		character("tomas", "Tomas", 1900, GrabsPawns,
			[]string{"c4 e5 Nc3", "c4 Nf6 Nc3"}, []string{"e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6", "d4 d5 c4 dxc4"}),
		character("vera", "Vera", 2100, TakesCentre,
			[]string{"d4 d5 c4", "d4 Nf6 c4"}, []string{"e4 e5 Nf3 Nc6 Bb5 a6", "d4 Nf6 c4 g6 Nc3 d5"}),
	}
}

// FindCharacter returns the built-in opponent with an ID.
func FindCharacter(id CharacterID) (c Character, found bool) {
	all := Characters()
	if i := slices.IndexFunc(all, func(c Character) bool { return c.ID == id }); i >= 0 {
		return all[i], true
	}
	return Character{}, false
}
