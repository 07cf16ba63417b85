package accounts

import (
	"crypto/rand"
	"crypto/subtle"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"
)

// Cost is the effort of one Argon2id hash.
type Cost struct {
	MemoryKiB uint32 `json:"memoryKiB"`
	Passes    uint32 `json:"passes"`
	Lanes     uint8  `json:"lanes"`
}

// usualCost is the least that OWASP recommends, which an old phone can afford.
var usualCost = Cost{MemoryKiB: 19 << 10, Passes: 2, Lanes: 1}

// secret is a salted hash with everything needed to check it, so the cost can
// rise without breaking old ones.
type secret struct {
	Algorithm string `json:"algorithm"`
	Cost
	Salt []byte `json:"salt"`
	Hash []byte `json:"hash"`
}

const algorithm = "argon2id-19"

func newSecret(text string, cost Cost) secret {
	s := secret{Algorithm: algorithm, Cost: cost, Salt: make([]byte, 16)}
	rand.Read(s.Salt)
	s.Hash = s.hash(text)
	return s
}

// hash normalises the text, since keyboards differ in how they compose accents.
func (s *secret) hash(text string) []byte {
	return argon2.IDKey([]byte(norm.NFKC.String(text)), s.Salt, s.Passes, s.MemoryKiB, s.Lanes, 32)
}

// matches reports whether text is the secret. It refuses a cost that would hang the phone,
// because a restored backup can hold any cost.
func (s *secret) matches(text string) bool {
	isAffordable := s.Passes >= 1 && s.Passes <= 16 && s.Lanes >= 1 && s.MemoryKiB <= 256<<10
	return s.Algorithm == algorithm && isAffordable && subtle.ConstantTimeCompare(s.hash(text), s.Hash) == 1
}

// RecoveryCode resets a forgotten password once. It has 80 random bits.
type RecoveryCode string

func newRecoveryCode() RecoveryCode {
	var groups []string
	for group := range slices.Chunk([]byte(rand.Text()[:16]), 4) {
		groups = append(groups, string(group))
	}
	return RecoveryCode(strings.Join(groups, "-"))
}

// plain returns the form in which codes are compared: upper case, without dashes and spaces.
// No code has the digits 0, 1 and 8, so they are read as the letters O, I and B.
func (c RecoveryCode) plain() string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, strings.NewReplacer("0", "O", "1", "I", "8", "B").Replace(string(c)))
}
