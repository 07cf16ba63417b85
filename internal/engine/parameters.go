package engine

// The numbers that steer the search. They were tuned together by self-play, as docs/engine.md describes.

// Margins for pruning a node, in centipawns.
const (
	reverseFutilityPerPly    Score = 46
	reverseFutilityImproving Score = 40
	razoringBase             Score = 89
	razoringPerPly           Score = 135
	passingBase              Score = 40
	passingPerPly            Score = 6
	passingLeadPerPly        Score = 110 // each such lead over beta makes the search after a pass one ply shallower
	probCutMargin            Score = 100
	probCutImproving         Score = 25
)

// Margins for pruning a move, in centipawns.
const (
	futilityBase          Score = 57
	futilityPerPly        Score = 53
	futilityPerMerit      Score = 57 // for a merit of maxMerit
	captureFutilityBase   Score = 86
	captureFutilityPerPly Score = 73
	quiescenceFutility    Score = 48
	quietExchangePerPly         = 54
	captureExchangePerPly       = 105
	checkExchangePerPly         = 120
	goodCapturePerMerit         = 185 // what a capture with a merit of maxMerit may lose, and still be tried early
)

// Late move pruning leaves out the quiet moves after base + perPly × depth², in hundredths of a move.
const (
	lateMovesBase            = 310
	lateMovesPerPly          = 55
	lateMovesBaseImproving   = 420
	lateMovesPerPlyImproving = 96
)

// badMeritPerPly is how far below zero a quiet move's merit must be for the move to be left out.
const badMeritPerPly = 4100

// Reductions, in hundredths of a ply.
const (
	passingReduction       = 420
	passingReductionPerPly = 35
	lateReductionBase      = 85
	lateReductionScale     = 41 // times the logarithms of the depth and of the move's number
	captureReductionBase   = 3
	captureReductionScale  = 30
	lessForQuietMerit      = 145 // for a merit of maxMerit
	lessForCaptureMerit    = 135
	lessOnPV               = 83
	lessOnFormerPV         = 55
	lessForKiller          = 64
	lessForCheck           = 100
	lessForCorrection      = 150 // for a correction of a pawn
	moreAtCutNode          = 120
	moreWhenNotImproving   = 74
	moreIfTableCaptures    = 69 // if the table's move is a capture
	moreAfterCutoffs       = 48
	hindsightReduction     = 295 // from this reduction on, hindsight may give a ply back
)

// Margins for searching a move deeper or less deep, in centipawns.
const (
	deeperMargin        Score = 25
	shallowerMargin     Score = 4
	hindsightGain       Score = 38
	singularPerPly      Score = 58 // in hundredths
	doubleExtensionLead Score = 11
	tripleExtensionLead Score = 45
)

// aspirationWindow is how far from the last score a new depth looks at first, in centipawns.
const aspirationWindow Score = 10

// What moves gain and lose in merit.
const (
	bonusPerPly        = 210
	bonusOffset        = 72
	highestBonus       = 1900
	penaltyPerPly      = 155
	penaltyOffset      = 59
	highestPenalty     = 1500
	refutationPerPly   = 120 // for a move after which the opponent found nothing
	tableMovePerPly    = 94
	bonusPerCentipawn  = 9 // by which a move changed the static evaluation
	highestStaticBonus = 570
)

// What is added to a move's merit when moves are put in order.
const (
	checkRank      = 8900
	escapeRank     = 9400
	intoDangerRank = 8700 // taken off
	victimRank     = 15   // for each centipawn
)

// The corrections of the static evaluation: how fast they are learnt, and the most that each adds, in centipawns.
const (
	correctionRate     = 45 // in tenths
	pawnCorrection     = 39
	pieceCorrection    = 31
	minorCorrection    = 20
	lastMoveCorrection = 33
)
