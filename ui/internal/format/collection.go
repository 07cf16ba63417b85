package format

import (
	"cmp"

	"sixtyfour/internal/library"
	"sixtyfour/ui/internal/tr"
)

// Collection names a collection.
func Collection(c library.Collection) string {
	switch {
	case c.ID == library.AllGames:
		return tr.T("collection.all")
	case c.ID == library.MyGames:
		return tr.T("collection.mine")
	case c.Name == "" && !c.Created.IsZero():
		return tr.T("collection.import_of", Date(c.Created.Local()))
	default:
		return cmp.Or(c.Name, tr.T("collection.imported"))
	}
}
