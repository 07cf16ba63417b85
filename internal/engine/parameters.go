package engine

// The numbers that steer the search. They were tuned together by self-play, as docs/engine.md describes.

// Margins for pruning a node, in centipawns.
const (
	reverseFutilityPerPly    Score = 49
	reverseFutilityImproving Score = 34
	reverseFutilityWorsening Score = 10 // if the opponent's move has made its position worse
	reverseFutilityDoubt     Score = 29 // for a correction of a pawn
	tableCutMargin           Score = 123
	razoringBase             Score = 107
	razoringPerPly           Score = 124
	passingBase              Score = 38
	passingPerPly            Score = 6
	passingLeadPerPly        Score = 120 // each such lead over beta makes the search after a pass one ply shallower
	probCutMargin            Score = 113
	probCutImproving         Score = 29
)

// Margins for pruning a move, in centipawns.
const (
	futilityBase          Score = 51
	futilityPerPly        Score = 37
	futilityPerMerit      Score = 59 // for a merit of maxMerit
	onlyChecksBase        Score = 68
	onlyChecksPerPly      Score = 45
	captureFutilityBase   Score = 87
	captureFutilityPerPly Score = 70
	quiescenceFutility    Score = 53
	quietExchangePerPly         = 83
	captureExchangePerPly       = 128
	checkExchangePerPly         = 103
	goodCapturePerMerit         = 210 // what a capture with a merit of maxMerit may lose, and still be tried early
)

// Late move pruning leaves out the quiet moves after base + perPly × depth², in hundredths of a move.
const (
	lateMovesBase            = 330
	lateMovesPerPly          = 61
	lateMovesBaseImproving   = 520
	lateMovesPerPlyImproving = 108
)

// badMeritPerPly is how far below zero a quiet move's merit must be for the move to be left out.
const badMeritPerPly = 4100

// Reductions, in hundredths of a ply.
const (
	passingReduction       = 400
	passingReductionPerPly = 52
	lateReductionBase      = 112
	lateReductionScale     = 43 // times the logarithms of the depth and of the move's number
	captureReductionBase   = -11
	captureReductionScale  = 28
	lessForQuietMerit      = 106 // for a merit of maxMerit
	lessForCaptureMerit    = 95
	lessOnPV               = 80
	lessOnFormerPV         = 88
	lessForKiller          = 60
	lessForCheck           = 146
	lessForCorrection      = 112 // for a correction of a pawn
	moreAtCutNode          = 130
	moreWhenNotImproving   = 46
	moreIfTableCaptures    = 72 // if the table's move is a capture
	moreAfterCutoffs       = 50
	moreWhenBehind         = 30 // for each pawn by which the static evaluation is below alpha, up to one
	moreIfTableFailsLow    = 21
	lessIfTableIsDeep      = 31
	hindsightReduction     = 300 // from this reduction on, hindsight may give a ply back
)

// Margins for searching a move deeper or less deep, in centipawns.
const (
	deeperMargin        Score = 26
	shallowerMargin     Score = 9
	hindsightGain       Score = 41
	singularPerPly      Score = 71 // in hundredths
	doubleExtensionLead Score = 14
	tripleExtensionLead Score = 47
)

// aspirationWindow is how far from the last score a new depth looks at first, in centipawns.
const aspirationWindow Score = 10

// What moves gain and lose in merit.
const (
	bonusPerPly        = 250
	bonusOffset        = 51
	highestBonus       = 1900
	penaltyPerPly      = 210
	penaltyOffset      = 62
	highestPenalty     = 1370
	surprisePerPly     = 156 // for a move that beats alpha at less depth and again at full depth
	refutationPerPly   = 148 // for a move after which the opponent found nothing
	tableMovePerPly    = 79
	bonusPerCentipawn  = 10 // by which a move changed the static evaluation
	highestStaticBonus = 740
)

// What is added to a move's merit when moves are put in order.
const (
	checkRank      = 9100
	escapeRank     = 8700
	intoDangerRank = 7600 // taken off
	formerBestRank = 8200 // at the root
	victimRank     = 18   // for each centipawn
)

// The corrections of the static evaluation: how fast they are learnt, and the most that each adds, in centipawns.
const (
	correctionRate     = 42 // in tenths
	pawnCorrection     = 37
	pieceCorrection    = 37
	minorCorrection    = 26
	lastMoveCorrection = 34
)
