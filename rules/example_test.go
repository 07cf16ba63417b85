package rules_test

import (
	"errors"
	"fmt"
	"log"

	"sixtyfour/rules"
)

func Example() {
	game := rules.NewGame(rules.Start())
	for _, move := range []string{"f3", "e7e5", "g4", "Qh4"} {
		next, err := game.PlayText(move)
		if err != nil {
			fmt.Println(err)
			return
		}
		fmt.Print(game.Position().SAN(next.LastMove()), " ")
		game = next
	}
	fmt.Println(game.Outcome().Result, game.Outcome().Reason)
	// Output: f3 e5 g4 Qh4# 0-1 checkmate
}

func ExampleParseFEN() {
	position, err := rules.ParseFEN("4k3/8/8/8/8/8/8/R3K3 w Q - 0 40")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(position.Turn(), "to play move", position.MoveNumber())
	fmt.Println("a1:", position.At(rules.SquareAt(0, 0)))

	_, err = rules.ParseFEN("8/8/8/8/8/8/8/R3K3 w")
	fmt.Println(err)
	// Output:
	// white to play move 40
	// a1: white rook
	// impossible position: a side has no king
}

func ExamplePosition_LegalMoves() {
	position, err := rules.ParseFEN("7k/8/8/8/8/8/P7/K7 w")
	if err != nil {
		log.Fatal(err)
	}
	var legal rules.MoveList
	position.LegalMoves(&legal)
	for _, move := range legal.Moves() {
		fmt.Println(position.SAN(move), position.Coordinates(move))
	}
	// Unordered output:
	// Kb1 a1b1
	// Kb2 a1b2
	// a3 a2a3
	// a4 a2a4
}

// A board on a screen knows the two squares of a move, and asks for a piece when a pawn promotes.
func ExamplePosition_FindMove() {
	position, err := rules.ParseFEN("7k/P7/8/8/8/8/8/K7 w")
	if err != nil {
		log.Fatal(err)
	}
	a7, a8 := rules.SquareAt(0, 6), rules.SquareAt(0, 7)
	move, err := position.FindMove(a7, a8, rules.NoRole)
	if errors.Is(err, rules.ErrAmbiguous) {
		fmt.Println("Which piece?")
		move, err = position.FindMove(a7, a8, rules.Queen)
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(position.SAN(move))
	// Output:
	// Which piece?
	// a8=Q+
}

func ExampleMoveError() {
	position, err := rules.ParseFEN("4r2k/8/8/8/8/8/4N3/4K3 w")
	if err != nil {
		log.Fatal(err)
	}
	_, err = position.ParseMove("Nc3")
	if refusal, ok := errors.AsType[*rules.MoveError](err); ok {
		fmt.Println(refusal.Kind, "because", refusal.Obstacle)
	}
	// Output: illegal because the piece is pinned to its king
}

func ExampleSetup_Position() {
	setup := rules.Setup{Turn: rules.Black}
	setup.Board[rules.SquareAt(5, 6)] = rules.King.Of(rules.White)
	setup.Board[rules.SquareAt(6, 5)] = rules.Queen.Of(rules.White)
	setup.Board[rules.SquareAt(7, 7)] = rules.King.Of(rules.Black)
	position, err := setup.Position()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(position.FEN())
	fmt.Println(rules.NewGame(position).Outcome().Reason)
	// Output:
	// 7k/5K2/6Q1/8/8/8/8/8 b - - 0 1
	// stalemate
}

func ExampleGame_Claim() {
	game := rules.NewGame(rules.Start())
	for _, move := range []string{"Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1", "Ng8"} {
		next, err := game.PlayText(move)
		if err != nil {
			log.Fatal(err)
		}
		game = next
	}
	fmt.Println("over:", game.Outcome().Over())
	fmt.Println("claim:", game.Claim())
	// Output:
	// over: false
	// claim: threefold-repetition
}

func ExampleChess960() {
	position, err := rules.Chess960(0)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(position.FEN())
	// Output: bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1
}
