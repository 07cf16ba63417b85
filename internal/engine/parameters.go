package engine

// The numbers that steer the search. They were tuned together by self-play, as docs/engine.md describes.

// Margins for pruning a node, in centipawns.
const (
	reverseFutilityPerPly    Score = 42
	reverseFutilityImproving Score = 36
	razoringBase             Score = 100
	razoringPerPly           Score = 130
	passingBase              Score = 45
	passingPerPly            Score = 6
	passingLeadPerPly        Score = 100 // each such lead over beta makes the search after a pass one ply shallower
	probCutMargin            Score = 100
	probCutImproving         Score = 25
	hindsightGain            Score = 35
)

// Margins for pruning a move, in centipawns.
const (
	futilityBase          Score = 60
	futilityPerPly        Score = 55
	futilityPerMerit      Score = 60 // for a merit of maxMerit
	captureFutilityBase   Score = 90
	captureFutilityPerPly Score = 70
	quiescenceFutility    Score = 50
	quietExchangePerPly         = 55
	captureExchangePerPly       = 100
	checkExchangePerPly         = 130
	goodCapturePerMerit         = 200 // what a capture with a merit of maxMerit may lose, and still be tried early
)

// Late move pruning leaves out the quiet moves after base + perPly × depth², in hundredths of a move.
const (
	lateMovesBase            = 270
	lateMovesPerPly          = 50
	lateMovesBaseImproving   = 400
	lateMovesPerPlyImproving = 100
	badMeritPerPly           = 4000
)

// Reductions, in hundredths of a ply.
const (
	passingReduction       = 450
	passingReductionPerPly = 33
	lateReductionBase      = 80
	lateReductionScale     = 42 // times the logarithms of the depth and of the move's number
	captureReductionBase   = 0
	captureReductionScale  = 28
	lessForQuietMerit      = 160 // for a merit of maxMerit
	lessForCaptureMerit    = 120
	lessOnPV               = 70
	lessOnFormerPV         = 60
	lessForKiller          = 70
	lessForCheck           = 90
	lessForCorrection      = 150 // for a correction of a pawn
	moreAtCutNode          = 140
	moreWhenNotImproving   = 70
	moreAfterCapture       = 70 // if the table's move is a capture
	moreAfterCutoffs       = 60
	hindsightReduction     = 300
)

// Margins for searching a move deeper or less deep, in centipawns.
const (
	deeperMargin     Score = 25
	shallowerMargin  Score = 4
	singularPerPly   Score = 60 // in hundredths
	doubleExtension  Score = 10
	tripleExtension  Score = 45
	aspirationWindow Score = 9
)

// What moves gain and lose in merit.
const (
	bonusPerPly        = 170
	bonusOffset        = 70
	highestBonus       = 1700
	penaltyPerPly      = 190
	penaltyOffset      = 70
	highestPenalty     = 1500
	refutationPerPly   = 110 // for a move after which the opponent found nothing
	tableMovePerPly    = 90
	bonusPerCentipawn  = 10 // by which a move changed the static evaluation
	highestStaticBonus = 600
)

// What is added to a move's merit when moves are put in order.
const (
	checkRank      = 8000
	escapeRank     = 9000
	intoDangerRank = 9000
	victimRank     = 16 // for each centipawn
)

// The corrections of the static evaluation: how fast they are learnt, and the most that each adds, in centipawns.
const (
	correctionRate     = 45 // in tenths
	pawnCorrection     = 40
	pieceCorrection    = 30
	minorCorrection    = 18
	lastMoveCorrection = 28
)
