package play

import (
	"bufio"
	"fmt"
	"hash/fnv"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

const writerDirVariable = "SIXTYFOUR_WRITER_DIR"

// scriptedMove is a function of game and ply, so that the parent can tell what
// every stored move should be.
func scriptedMove(id recordings.ID, game *rules.Game) rules.Move {
	var legal rules.MoveList
	game.Position().LegalMoves(&legal)
	h := fnv.New32a()
	fmt.Fprint(h, id, game.Plies())
	return legal.Moves()[int(h.Sum32())%len(legal.Moves())]
}

type childFataler struct{ *log.Logger }

func (childFataler) Helper() {}

// runAsWriterIfAsked makes this process the child of the kill test. It plays on
// from where the last one was killed, and prints each move that is acknowledged.
func runAsWriterIfAsked() {
	dir := os.Getenv(writerDirVariable)
	if dir == "" {
		return
	}
	t := childFataler{log.Default()}
	fmt.Println("started")
	games := newGames(store.New(dir), clockwork.NewRealClock())
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); {
		r := guestGame(t, rules.StartFEN, untimed)
		open, _, err := games.List(profile.Guest)
		if err == nil && len(open) > 0 {
			r, err = games.Load(profile.Guest, open[0].ID)
		}
		testenv.Must(t, err)
		updates := make(chan Snapshot, 2)
		session, now, err := games.Open(r, func(s Snapshot, _ []Event) { updates <- s })
		testenv.Must(t, err)
		for !now.Over() {
			if now.Game.Plies() < 40 {
				session.move(now.Revision, scriptedMove(now.Recording.ID, now.Game))
			} else {
				session.say(now.Turn(), Resign)
			}
			now = <-updates
			testenv.Must(t, now.SaveErr)
			fmt.Println(now.Recording.ID, now.Game.Plies())
		}
		<-session.Close()
	}
	t.Fatalf("nobody killed the writer")
}

// killWriter starts a writer, kills it after the delay and notes what it acknowledged.
func killWriter(t *testing.T, dir string, delay time.Duration, acknowledged map[recordings.ID]int) {
	t.Helper()
	child := exec.Command(os.Args[0])
	child.Env, child.Stderr = append(os.Environ(), writerDirVariable+"="+dir), os.Stderr
	out, err := child.StdoutPipe()
	testenv.Must(t, err)
	testenv.Must(t, child.Start())
	lines := bufio.NewScanner(out)
	lines.Scan()
	time.AfterFunc(delay, func() { _ = child.Process.Kill() })
	for lines.Scan() {
		var id recordings.ID
		var plies int
		_, err := fmt.Sscan(lines.Text(), &id, &plies)
		testenv.Must(t, err)
		if plies < acknowledged[id] {
			t.Fatalf("game %s went back from ply %d to %d", id, acknowledged[id], plies)
		}
		acknowledged[id] = plies
	}
	if err := child.Wait(); child.ProcessState.Exited() {
		t.Fatalf("the writer failed by itself: %v", err)
	}
}

func TestNoAcknowledgedMoveIsLostToAKill(t *testing.T) {
	kills := 30
	if n, err := strconv.Atoi(os.Getenv("SIXTYFOUR_KILLS")); err == nil {
		kills = n
	}
	dir := t.TempDir()
	random := rand.New(rand.NewPCG(6, 4))
	acknowledged := map[recordings.ID]int{}
	for round := 0; round < kills || len(acknowledged) < 3; round++ {
		// From a millisecond, inside Open, to a quarter of a second, among the writes.
		longest := time.Millisecond << random.IntN(9)
		killWriter(t, dir, time.Duration(random.Int64N(int64(longest))), acknowledged)
	}

	s := store.New(dir)
	defer s.Close()
	testenv.Must(t, s.Open())
	if report, ok := s.Recovered(); ok {
		t.Fatalf("a kill was taken for damage: %v", report)
	}
	moves := 0
	for id, plies := range acknowledged {
		live, liveErr := newGames(s, clockwork.NewRealClock()).Load(profile.Guest, id)
		r, err := library.New(s).Get(profile.Guest, id)
		if (liveErr == nil) == (err == nil) {
			t.Fatalf("game %s must be either live or recorded: %v, %v", id, liveErr, err)
		}
		if liveErr == nil {
			r = live.Recording
		}
		wantScriptedMoves(t, &r, plies)
		moves += plies
	}
	t.Logf("%d kills, %d games, %d acknowledged moves, none lost", kills, len(acknowledged), moves)
}

func wantScriptedMoves(t *testing.T, r *recordings.Recording, plies int) {
	t.Helper()
	game, err := r.Replay()
	testenv.Must(t, err)
	if game.Plies() < plies {
		t.Fatalf("game %s has %d plies of %d", r.ID, game.Plies(), plies)
	}
	for _, node := range game.History()[1:] {
		if node.LastMove() != scriptedMove(r.ID, node.Before()) {
			t.Fatalf("game %s has a wrong move at ply %d", r.ID, node.Plies())
		}
	}
}
