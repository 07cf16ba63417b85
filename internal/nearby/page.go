package nearby

import (
	"embed"
	"encoding/json"
	"io/fs"
	"net/http"
	"slices"

	"golang.org/x/text/language"

	"sixtyfour/internal/art"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/play"
	"sixtyfour/recordings"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
)

//go:embed page
var pageFiles embed.FS

func (h *Host) routes() http.Handler {
	page, _ := fs.Sub(pageFiles, "page")
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(page))
	mux.Handle("GET /pieces/", http.FileServerFS(art.Files()))
	mux.HandleFunc("GET /words.json", serveWords)
	mux.HandleFunc("GET /play", h.servePeer)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Older Safari does not count a WebSocket as 'self'.
		w.Header().Set("Content-Security-Policy", "default-src 'self'; connect-src 'self' ws:; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		mux.ServeHTTP(w, r)
	})
}

// catalogFor returns the texts in the first of a browser's languages that the app has.
func catalogFor(r *http.Request) *i18n.Catalog {
	wanted, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language"))
	for _, tag := range wanted {
		if l := i18n.LanguageOf(tag.String()); slices.Contains(i18n.Languages(), l) {
			return i18n.Load(l)
		}
	}
	return i18n.Load(i18n.English)
}

func serveWords(w http.ResponseWriter, r *http.Request) {
	catalog := catalogFor(r)
	words := map[string]string{"language": string(catalog.Language())}
	for key, phrase := range map[string]*i18n.Phrase{
		"invite":     i18n.New("A friend invites you to a game of chess."),
		"name":       i18n.New("Your name"),
		"join":       i18n.New("Join"),
		"waiting":    i18n.New("Waiting for your friend to accept…"),
		"connecting": i18n.New("Connecting…"),
		"down":       i18n.New("The link is down. The clocks wait, and the game will go on."),
		"draw":       i18n.New("Draw|a button that offers one"),
		"takeback":   i18n.New("Undo"),
		"claim":      i18n.New("Claim draw"),
		"resign":     i18n.New("Resign"),
		"sure":       i18n.New("Resign the game?"),
		"rematch":    i18n.New("Rematch"),
		"pgn":        i18n.New("Save as a PGN file"),
		"accept":     i18n.New("Accept"),
		"decline":    i18n.New("Decline"),
		"cancel":     i18n.New("Cancel"),
		"empty":      i18n.New("empty|a square"),
		"declined":   i18n.New("Your friend declines"),
		"gone":       i18n.New("The link is down"),
		"white":      i18n.New("white pawn, white knight, white bishop, white rook, white queen, white king"),
		"black":      i18n.New("black pawn, black knight, black bishop, black rook, black queen, black king"),
	} {
		words[key] = catalog.Phrase(phrase)
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(words) // after a failure the page asks again
}

// pageState is what the page cannot work out itself, because it knows no rules.
type pageState struct {
	FEN   string            `json:"fen"`
	Turn  rules.Color       `json:"turn"`
	Legal []string          `json:"legal"`
	SAN   []string          `json:"san"`
	Last  []string          `json:"last"`
	Check string            `json:"check,omitempty"`
	May   []play.ActionKind `json:"may"`
	// Says is the line under the board, and Asks a question that the friend must answer.
	Says string `json:"says"`
	Asks string `json:"asks,omitempty"`
	PGN  string `json:"pgn,omitempty"`
}

func pageStateOf(s *play.Snapshot, catalog *i18n.Catalog) *pageState {
	host, _ := s.LocalSide()
	friend := host.Other()
	p := s.Game.Position()
	// The page needs empty lists, not null.
	page := &pageState{
		FEN:   p.FEN(),
		Turn:  p.Turn(),
		Legal: []string{},
		SAN:   []string{},
		Last:  []string{},
		May:   []play.ActionKind{},
		Says:  catalog.Phrase(pageLine(s, host)),
	}
	var legal rules.MoveList
	if !s.Over() && p.Turn() == friend {
		p.LegalMoves(&legal)
	}
	for _, m := range legal.Moves() {
		page.Legal = append(page.Legal, p.Coordinates(m))
	}
	for _, after := range s.Game.History()[1:] {
		m := after.LastMove()
		page.SAN = append(page.SAN, recordings.MoveText(after, after.Plies() == 1))
		page.Last = []string{m.From().String(), m.Lands().String()}
	}
	if p.InCheck() {
		page.Check = p.King(p.Turn()).String()
	}
	for _, offer := range []play.ActionKind{play.Draw, play.Takeback, play.Rematch} {
		if s.CanOffer(friend, offer) {
			page.May = append(page.May, offer)
		}
	}
	if s.Claim() != rules.NoReason {
		page.May = append(page.May, play.Claim)
	}
	if s.PendingOffer.Kind != "" && s.PendingOffer.By == host {
		page.Asks = catalog.Phrase(s.PendingOffer.Question(s.Recording.Player(host)))
	}
	if s.Over() {
		text, _ := pgn.Append(nil, &s.Recording) // it cannot fail, because the moves are legal
		page.PGN = string(text)
	}
	return page
}

func pageLine(s *play.Snapshot, host rules.Color) *i18n.Phrase {
	switch {
	case s.PendingOffer.Kind != "" && s.PendingOffer.By != host:
		return i18n.New("Waiting for an answer…")
	case s.Over():
		return play.Ending(s.Recording.Outcome, [2]string{s.Recording.White, s.Recording.Black})
	case s.Turn() == host:
		return i18n.New("{1} to move", s.Recording.Player(host))
	default:
		return i18n.New("Your move")
	}
}
