package nearby

import (
	"crypto/rand"
	"encoding/binary"
	"net/netip"
	"strings"

	"sixtyfour/internal/i18n"
)

// Code is where a game is hosted, and its secret.
type Code struct {
	Host   netip.AddrPort
	Secret string
}

// digits is Crockford's base 32, which has no letters that look like other digits.
const digits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

const (
	// A host takes one of 32 ports, so that the port is one digit of the code.
	firstPort    = 24640
	ports        = uint16(len(digits))
	secretLength = 4
)

// ErrCode is a text that is no game's code.
var ErrCode = i18n.New("nearby.code_mistyped")

// NewSecret returns a secret for a new game.
func NewSecret() string {
	secret := make([]byte, secretLength)
	rand.Read(secret)
	for i, b := range secret {
		secret[i] = digits[int(b)%len(digits)]
	}
	return string(secret)
}

// networks are the ranges that a code's address can be in, the shortest form first.
// The digits hold the address's own bits, with the tag above them.
var networks = []struct {
	prefix netip.Prefix
	length int
	tag    uint64
}{
	{netip.MustParsePrefix("192.168.0.0/16"), 4, 0},
	{netip.MustParsePrefix("10.0.0.0/8"), 5, 0},
	{netip.MustParsePrefix("172.16.0.0/12"), 5, 1 << 4},
	{netip.MustParsePrefix("0.0.0.0/0"), 7, 0},
}

func number(a netip.Addr) uint64 { return uint64(binary.BigEndian.Uint32(a.AsSlice())) }

// String returns the code to type: address, port, secret and a check digit, in groups.
func (c Code) String() string {
	var text []byte
	for _, n := range networks {
		if text == nil && n.prefix.Contains(c.Host.Addr()) {
			value := number(c.Host.Addr()) ^ number(n.prefix.Addr()) | n.tag<<(32-n.prefix.Bits())
			for i := n.length - 1; i >= 0; i-- {
				text = append(text, digits[value>>(5*i)%32])
			}
		}
	}
	text = append(text, digits[(c.Host.Port()-firstPort)%ports])
	text = append(text, c.Secret...)
	text = append(text, checkDigit(text))
	return string(text[:4]) + "-" + string(text[4:len(text)-3]) + "-" + string(text[len(text)-3:])
}

// checkDigit is a remainder in the field of 32 elements, so it finds any one wrong
// digit and any two neighbours swapped.
func checkDigit(text []byte) byte {
	sum := 1
	for _, c := range text {
		sum = (sum ^ strings.IndexByte(digits, c)) << 1
		if sum >= 32 {
			sum ^= 0b100101
		}
	}
	return digits[sum]
}

// URL returns the address of the game's page. A browser does not send the part after "#".
func (c Code) URL() string { return "http://" + c.Host.String() + "/#" + c.Secret }

// ParseCode reads a code however it was typed, or the game's URL.
func ParseCode(typed string) (Code, error) {
	if _, url, ok := strings.Cut(typed, "http://"); ok {
		return parseURL(url)
	}
	text := normalize(typed)
	checkAt := len(text) - 1
	portAt := checkAt - secretLength - 1
	if portAt <= 0 || !onlyDigits(text) || checkDigit([]byte(text[:checkAt])) != text[checkAt] {
		return Code{}, ErrCode
	}
	address, ok := parseAddress(text[:portAt])
	if !ok {
		return Code{}, ErrCode
	}
	port := firstPort + uint16(strings.IndexByte(digits, text[portAt]))
	return Code{Host: netip.AddrPortFrom(address, port), Secret: text[portAt+1 : checkAt]}, nil
}

// parseURL reads the part of a game's URL that follows "http://".
func parseURL(url string) (Code, error) {
	address, secret, _ := strings.Cut(strings.TrimSpace(url), "/#")
	host, err := netip.ParseAddrPort(address)
	if err != nil || !host.Addr().Is4() || !isGamePort(host.Port()) {
		return Code{}, ErrCode
	}
	if len(secret) != secretLength || !onlyDigits(secret) {
		return Code{}, ErrCode
	}
	return Code{Host: host, Secret: secret}, nil
}

// normalize removes separators, and turns letters that look like 0 and 1 into those digits.
func normalize(typed string) string {
	text := strings.NewReplacer("O", "0", "I", "1", "L", "1").Replace(strings.ToUpper(typed))
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(" \t\r\n\u00A0-–—.", r) {
			return -1
		}
		return r
	}, text)
}

func onlyDigits(text string) bool { return strings.Trim(text, digits) == "" }

func isGamePort(port uint16) bool { return port >= firstPort && port < firstPort+ports }

func parseAddress(text string) (netip.Addr, bool) {
	var value uint64
	for _, c := range []byte(text) {
		value = value<<5 | uint64(strings.IndexByte(digits, c))
	}
	for _, n := range networks {
		hostBits := 32 - n.prefix.Bits()
		if n.length == len(text) && value>>hostBits == n.tag {
			address := number(n.prefix.Addr()) | value&(1<<hostBits-1)
			return netip.AddrFromSlice(binary.BigEndian.AppendUint32(nil, uint32(address)))
		}
	}
	return netip.Addr{}, false
}
