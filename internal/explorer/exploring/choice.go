package exploring

import (
	"sixtyfour/internal/accounts"
	"sixtyfour/internal/explorer"
	"sixtyfour/internal/library"
	"sixtyfour/internal/library/browse"
)

// Choice is which games the player explores. The zero value is all of them. Its JSON form is stored.
type Choice struct {
	Collection library.CollectionID `json:"collection,omitempty"`
	Who        browse.Who           `json:"who,omitempty"`
	Name       string               `json:"name,omitempty"`
	// IsWholeName is set for a name that was picked from a list, and not typed.
	IsWholeName bool         `json:"wholeName,omitempty"`
	Side        library.Side `json:"side,omitempty"`
	// From and To are as they were typed.
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
}

// Filter returns what the choice asks of a game, without the dates that cannot be read.
func (c *Choice) Filter(ownName string) (library.Filter, browse.Faults) {
	form := browse.Form{Who: c.Who, Name: c.Name, Side: c.Side, From: c.From, To: c.To}
	filter, faults := form.Filter(ownName)
	filter.IsWholeName = c.IsWholeName && c.Who == browse.Named
	return filter, faults
}

// WithoutFaults returns the choice without the dates that cannot be read.
func (c *Choice) WithoutFaults() Choice {
	clean := *c
	_, faults := c.Filter("")
	if faults.From {
		clean.From = ""
	}
	if faults.To {
		clean.To = ""
	}
	return clean
}

// Scope returns the chosen games of an account.
func (c *Choice) Scope(account *accounts.Account) explorer.Scope {
	filter, _ := c.Filter(account.Name)
	return explorer.Scope{Owner: account.Profile, Collection: c.Collection, Filter: filter}
}
