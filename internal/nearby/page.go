package nearby

import (
	"embed"
	"encoding/json"
	"io/fs"
	"net/http"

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

// catalogFor returns the messages that best suit a browser's languages.
func catalogFor(r *http.Request) *i18n.Catalog {
	return i18n.Load(i18n.LanguageOf(r.Header.Get("Accept-Language")))
}

func serveWords(w http.ResponseWriter, r *http.Request) {
	catalog := catalogFor(r)
	words := map[string]string{"language": string(catalog.Language())}
	for key, phrase := range map[string]*i18n.Phrase{
		"invite":     i18n.New("nearby.invitation"),
		"name":       i18n.New("nearby.your_name"),
		"join":       i18n.New("nearby.join"),
		"waiting":    i18n.New("nearby.waiting_for_accept"),
		"connecting": i18n.New("nearby.connecting"),
		"down":       i18n.New("nearby.link_down_clocks_wait"),
		"draw":       i18n.New("game.offer_draw_short"),
		"takeback":   i18n.New("common.undo"),
		"claim":      i18n.New("game.claim_draw_short"),
		"resign":     i18n.New("game.resign"),
		"sure":       i18n.New("game.resign_question"),
		"rematch":    i18n.New("game.rematch"),
		"pgn":        i18n.New("export.save_pgn"),
		"accept":     i18n.New("common.accept"),
		"decline":    i18n.New("common.decline"),
		"cancel":     i18n.New("common.cancel"),
		"empty":      i18n.New("board.empty_square"),
		"declined":   i18n.New("nearby.friend_declines"),
		"gone":       i18n.New("nearby.link_down"),
	} {
		words[key] = catalog.Phrase(phrase)
	}
	for _, color := range rules.Colors {
		for role := rules.Pawn; role <= rules.King; role++ {
			piece := role.Of(color)
			words[piece.String()] = catalog.Piece(piece)
		}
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
		return i18n.New("game.waiting_for_answer")
	case s.Over():
		return play.Ending(s.Recording.Outcome, [2]string{s.Recording.White, s.Recording.Black})
	case s.Turn() == host:
		return i18n.New("game.player_to_move", s.Recording.Player(host))
	default:
		return i18n.New("game.your_move")
	}
}
