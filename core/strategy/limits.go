package strategy

// Limits on what a file may hold. Public files reach a tenth of each at most.
const (
	MaxFileSize     = 2 << 20 // bytes
	MaxNesting      = 64      // objects and lists inside each other
	MaxValues       = 100_000 // JSON values in a file
	MaxNameLength   = 256     // bytes in a strategy's name, which the C interface must hold whole
	MaxEntryLength  = 1000    // bytes in an entry or a condition
	MaxStepLength   = 200     // bytes in each part of an entry's chain
	MaxMultiplier   = 400     // in an entry, and for a count in a goal rule
	MaxOpeningSteps = 2000    // in one opening, with multipliers written out
	MaxFileSteps    = 200_000 // in all openings together
	MaxRules        = 200     // in one list of rules
	MaxProblems     = 1000    // errors and warnings in a file

	// Version is the newest value of a file's QuartermasterVersion that this release reads.
	Version = 1
)
