//go:build e2e

package e2e

func (p *phone) tourRepertoire(snap func()) {
	p.tap("Learn")
	p.reach("Your openings")
	snap()
	p.reach("Choose a ready-made opening")
	p.tap("Black")
	snap()
	p.reach("Queen's Gambit Declined")
	p.see("Undo")
	snap()
	p.reach("Black repertoire")
	snap()
	p.try("d2d4")
	snap()
	p.tap("Back")
	p.reach("Find the gaps")
	p.see("1. e4")
	snap()
	p.tap("1. e4")
	snap()
	p.tap("Back", "Back", "Train * moves")
	p.see("Show the move")
	snap()
}
