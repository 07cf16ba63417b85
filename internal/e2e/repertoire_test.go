//go:build e2e

package e2e

func (p *phone) tourRepertoire(snap func()) {
	p.tap("Learn")
	p.reach("Your openings")
	snap()
	p.tap("Choose a ready-made opening")
	p.tap("Black")
	snap()
	p.tap("King's Pawn Game")
	p.see("Undo")
	snap()
	p.reach("Black repertoire")
	snap()
	p.try("e2e4")
	snap()
	p.tap("Back")
	p.reach("Find the gaps")
	p.see("1. d4")
	snap()
	p.tap("1. d4")
	snap()
	p.try("d7d5")
	snap()
	p.tap("Add 1… d5")
	p.see("Undo")
	snap()
	p.tap("Back", "Back", "Train what is due")
	p.see("1. *")
	snap()
}
