package nearby

import (
	"net/netip"
	"slices"
	"strings"
)

// adapter is a network interface's name and IPv4 address.
type adapter struct {
	name    string
	address netip.Addr
}

// Addresses returns this device's addresses on Wi-Fi, on its own hotspot or on a
// cable, the likeliest first. Mobile data, VPNs and virtual networks are left out.
func Addresses() []netip.Addr { return choose(adapters()) }

// adapterPrefixes are how the names of usable interfaces start, the best first. A phone that
// shares a hotspot should host the game there, not on a Wi-Fi that it may also be on.
var adapterPrefixes = []string{
	"ap", "swlan", "softap", "bridge", // hotspots
	"wl", "wi-fi", "wifi", "en", "eth", "rndis", "usb",
}

func choose(all []adapter) (found []netip.Addr) {
	for _, prefix := range adapterPrefixes {
		for _, a := range all {
			if isUsable(a.address) && strings.HasPrefix(strings.ToLower(a.name), prefix) && !slices.Contains(found, a.address) {
				found = append(found, a.address)
			}
		}
	}
	return found
}

func isUsable(a netip.Addr) bool {
	return a.Is4() && !a.IsLoopback() && !a.IsUnspecified() && !a.IsLinkLocalUnicast()
}
