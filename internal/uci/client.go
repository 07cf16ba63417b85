package uci

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Client is another engine, running as a child process.
type Client struct {
	cmd *exec.Cmd
	in  io.WriteCloser
	out *bufio.Scanner
}

// Answer is an engine's reply to "go".
type Answer struct {
	Move string
	// Centipawns is its last score, for the side to move. A mate counts as [Mate].
	Centipawns int
	// Lines is the last line that it gave for each place of MultiPV.
	Lines []Line
	// Speed is the last that it gave, in nodes a second.
	Speed int
}

// Mate is the score in an [Answer] for a mate, however far away.
const Mate = 30000

// Line is the play that an engine expects, with its score.
type Line struct {
	Moves      []string
	Centipawns int
}

// Question is a position, with limits such as "depth 5".
type Question struct{ FEN, Limits string }

// silenceLimit is how long an engine may stay silent before it is killed.
const silenceLimit = time.Minute

// Start runs an engine and sets its options, each given as "Name=Value".
func Start(command []string, options ...string) (*Client, error) {
	c := &Client{cmd: exec.Command(command[0], command[1:]...)}
	in, inErr := c.cmd.StdinPipe()
	out, outErr := c.cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, c.cmd.Start()); err != nil {
		return nil, err
	}
	c.in, c.out = in, bufio.NewScanner(out)
	var offered []string
	err := c.ask("uci", "uciok", func(line string) { offered = append(offered, strings.ToLower(line)) })
	for _, option := range options {
		name, value, _ := strings.Cut(option, "=")
		prefix := "option name " + strings.ToLower(name) + " type"
		if !slices.ContainsFunc(offered, func(line string) bool { return strings.HasPrefix(line, prefix) }) {
			err = errors.Join(err, fmt.Errorf("%s has no option %q", command[0], name))
		}
		fmt.Fprintf(in, "setoption name %s value %s\n", name, value)
	}
	if err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

func (c *Client) ask(commands, last string, each func(line string)) error {
	fmt.Fprintln(c.in, commands)
	return c.await(last, each)
}

// await reads lines until one starts with last, and passes every line to each.
func (c *Client) await(last string, each func(line string)) error {
	watchdog := time.AfterFunc(silenceLimit, func() { _ = c.cmd.Process.Kill() })
	defer watchdog.Stop()
	for c.out.Scan() {
		line := c.out.Text()
		each(line)
		if strings.HasPrefix(line, last) {
			return nil
		}
	}
	return fmt.Errorf("%s ended before saying %s", c.cmd.Path, last)
}

// NewGame tells the engine to forget the last game, and waits until it is ready.
func (c *Client) NewGame() error { return c.ask("ucinewgame\nisready", "readyok", func(string) {}) }

// Go asks for a move after the given moves from a FEN, with limits such as "depth 5".
func (c *Client) Go(fen string, moves []string, limits string) (answer Answer, err error) {
	position := "position fen " + fen
	if len(moves) > 0 {
		position += " moves " + strings.Join(moves, " ")
	}
	err = c.ask(position+"\ngo "+limits, "bestmove", answer.read)
	return answer, err
}

// GoEach is Go for many positions, sent without waiting for the answers. That
// needs an engine that finishes one search before it begins the next, as Stockfish does.
func (c *Client) GoEach(questions []Question) ([]Answer, error) {
	var commands strings.Builder
	for _, q := range questions {
		commands.WriteString("position fen " + q.FEN + "\ngo " + q.Limits + "\n")
	}
	go fmt.Fprint(c.in, commands.String())
	answers := make([]Answer, len(questions))
	for i := range answers {
		if err := c.await("bestmove", answers[i].read); err != nil {
			return nil, err
		}
	}
	return answers, nil
}

func (a *Answer) read(line string) {
	words := strings.Fields(line)
	if len(words) > 1 && words[0] == "bestmove" {
		a.Move = words[1]
	}
	if i := slices.Index(words, "score"); i >= 0 && i+2 < len(words) {
		a.Centipawns, _ = strconv.Atoi(words[i+2])
		if words[i+1] == "mate" {
			a.Centipawns = Mate * max(min(a.Centipawns, 1), -1)
		}
	}
	if i := slices.Index(words, "nps"); i >= 0 && i+1 < len(words) {
		a.Speed, _ = strconv.Atoi(words[i+1])
	}
	if i := slices.Index(words, "pv"); i >= 0 && i+1 < len(words) {
		place := 1
		if at := slices.Index(words[:i], "multipv"); at >= 0 {
			place, _ = strconv.Atoi(words[at+1])
		}
		kept := min(max(place-1, 0), len(a.Lines))
		a.Lines = append(a.Lines[:kept], Line{Moves: words[i+1:], Centipawns: a.Centipawns})
	}
}

// Close ends the engine.
func (c *Client) Close() {
	_ = c.cmd.Process.Kill()
	_ = c.cmd.Wait()
}
