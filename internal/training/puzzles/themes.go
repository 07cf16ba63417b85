package puzzles

import (
	"slices"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
)

// Theme is what a puzzle is about. The values are Lichess's names, and are stored.
type Theme string

// The themes.
const (
	MateIn1           Theme = "mateIn1"
	MateIn2           Theme = "mateIn2"
	MateIn3           Theme = "mateIn3"
	BackRankMate      Theme = "backRankMate"
	Fork              Theme = "fork"
	Pin               Theme = "pin"
	Skewer            Theme = "skewer"
	DiscoveredAttack  Theme = "discoveredAttack"
	HangingPiece      Theme = "hangingPiece"
	Promotion         Theme = "promotion"
	Mate              Theme = "mate"
	SmotheredMate     Theme = "smotheredMate"
	TrappedPiece      Theme = "trappedPiece"
	CapturingDefender Theme = "capturingDefender"
)

// MainThemes returns those that a player can choose, and is measured by.
func MainThemes() []Theme {
	return []Theme{
		HangingPiece, Fork, Pin, Skewer, DiscoveredAttack, Promotion, MateIn1, MateIn2, MateIn3, BackRankMate,
	}
}

var themeOfMotif = map[motifs.Kind]Theme{
	motifs.FreePiece: HangingPiece, motifs.Recapture: HangingPiece, motifs.Fork: Fork, motifs.Pin: Pin,
	motifs.Skewer: Skewer, motifs.DiscoveredAttack: DiscoveredAttack, motifs.Promotion: Promotion,
	motifs.Mate: Mate, motifs.BackRankMate: BackRankMate, motifs.SmotheredMate: SmotheredMate,
	motifs.TrappedPiece: TrappedPiece, motifs.RemovedDefender: CapturingDefender,
}

// ThemeOf returns the theme of the puzzles that practise a motif, if the app has many of them.
func ThemeOf(motif motifs.Kind) (theme Theme, found bool) {
	theme = themeOfMotif[motif]
	return theme, theme == Mate || slices.Contains(MainThemes(), theme)
}

// Themes returns the line's themes in alphabetical order.
func (l Line) Themes() (themes []Theme) {
	for _, pattern := range l.Solution.Patterns() {
		themes = append(themes, themeOfMotif[pattern])
	}
	if l.IsMate() {
		themes = append(themes, Mate)
		if byLength := []Theme{MateIn1, MateIn2, MateIn3}; l.SolverMoves() <= len(byLength) {
			themes = append(themes, byLength[l.SolverMoves()-1])
		}
	}
	slices.Sort(themes)
	return themes
}

// Has reports whether a puzzle has a theme.
func (p *Puzzle) Has(theme Theme) bool { return slices.Contains(p.Themes, theme) }

// themeWords is a theme's heading, and a sentence that says what it means.
type themeWords struct {
	theme         Theme
	name, meaning *i18n.Phrase
}

// words begins with the themes that say the most about a puzzle.
var words = []themeWords{
	{SmotheredMate, i18n.New("theme.smothered_mate"), i18n.New("theme.smothered_mate_means")},
	{BackRankMate, i18n.New("theme.back_rank_mate"), i18n.New("theme.back_rank_mate_means")},
	{MateIn1, i18n.New("theme.mate_in_1"), i18n.New("theme.mate_in_1_means")},
	{MateIn2, i18n.New("theme.mate_in_2"), i18n.New("theme.mate_means")},
	{MateIn3, i18n.New("theme.mate_in_3"), i18n.New("theme.mate_means")},
	{Mate, i18n.New("theme.mate"), i18n.New("theme.mate_means")},
	{Fork, i18n.New("theme.fork"), i18n.New("theme.fork_means")},
	{Skewer, i18n.New("theme.skewer"), i18n.New("theme.skewer_means")},
	{DiscoveredAttack, i18n.New("theme.discovered_attack"), i18n.New("theme.discovered_attack_means")},
	{TrappedPiece, i18n.New("theme.trapped_piece"), i18n.New("theme.trapped_piece_means")},
	{CapturingDefender, i18n.New("theme.capturing_defender"), i18n.New("theme.capturing_defender_means")},
	{Promotion, i18n.New("theme.promotion"), i18n.New("theme.promotion_means")},
	{Pin, i18n.New("theme.pin"), i18n.New("theme.pin_means")},
	{HangingPiece, i18n.New("theme.hanging_piece"), i18n.New("theme.hanging_piece_means")},
}

func (t Theme) words() themeWords {
	if i := slices.IndexFunc(words, func(w themeWords) bool { return w.theme == t }); i >= 0 {
		return words[i]
	}
	return themeWords{}
}

// Name returns a heading such as "Fork", or nil for a theme that only an imported puzzle has.
func (t Theme) Name() *i18n.Phrase { return t.words().name }

// Meaning returns a sentence that explains the theme, or nil as for [Theme.Name].
func (t Theme) Meaning() *i18n.Phrase { return t.words().meaning }

// leadingTheme returns the wanted theme if the puzzle has it, or else the one that says the most. It may be empty.
// A free piece is never the point of a mate.
func (p *Puzzle) leadingTheme(wanted Theme) Theme {
	if p.Has(wanted) && (wanted != HangingPiece || !p.Has(Mate)) {
		return wanted
	}
	if i := slices.IndexFunc(words, func(w themeWords) bool { return p.Has(w.theme) }); i >= 0 {
		return words[i].theme
	}
	return ""
}
