package strategy

import (
	_ "embed"
	"sync"

	"quartermaster/core/game"
)

//go:embed defaults.json
var defaultsFile []byte

// defaults holds the rules for strategies that have none of their own.
type defaults struct {
	races [len(game.Races)]ruleSet
	named index[*Strategy]
}

var builtIn = sync.OnceValue(func() *defaults {
	r, err := read("defaults.json", defaultsFile, &defaults{})
	if err != nil {
		panic(err) // the file is part of the program, and every test reads it
	}
	return &defaults{r.races, r.file.strategies}
})

func (d *defaults) rulesFor(s *Strategy) ruleSet {
	if namesake, ok := d.named.find(s.Name); ok && namesake.Race == s.Race {
		return namesake.rules
	}
	return d.races[s.Race]
}
