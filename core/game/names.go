package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// MaxNameLength bounds the names worth comparing; the longest real one has 30 bytes.
const MaxNameLength = 100

// String is BWAPI's name for the type, such as Protoss_Cybernetics_Core.
func (t MetaType) String() string { return facts[t].name }

// Label is the name that a player would write, such as Cybernetics Core. Parse reads it back.
func (t MetaType) Label() string { return facts[t].label }

// MarshalText writes BWAPI's name.
func (t MetaType) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a name as Parse does.
func (t *MetaType) UnmarshalText(text []byte) (err error) {
	*t, err = Parse(string(text))
	return err
}

// UnknownNameError is Parse's answer to a name that is no type.
type UnknownNameError struct {
	Name    string
	Nearest []MetaType // best first
}

func (e *UnknownNameError) Error() string {
	message := fmt.Sprintf("unknown type %.*q", MaxNameLength, e.Name)
	if len(e.Nearest) == 0 {
		return message
	}
	labels := make([]string, len(e.Nearest))
	for i, t := range e.Nearest {
		labels[i] = t.Label()
	}
	return fmt.Sprintf("%s; did you mean %s?", message, strings.Join(labels, " or "))
}

// Parse reads a type's name, with or without its race, in the singular or the plural.
// Letter case, spaces and punctuation do not matter.
func Parse(name string) (MetaType, error) {
	if t, ok := byName()[name]; ok {
		return t, nil
	}
	if len(name) > MaxNameLength {
		return None, &UnknownNameError{Name: name[:MaxNameLength]}
	}
	key := Fold(name)
	for _, form := range []string{key, strings.TrimSuffix(key, "s")} {
		if t, ok := byName()[form]; ok {
			return t, nil
		}
	}
	return None, &UnknownNameError{Name: name, Nearest: nearest(key)}
}

// Fold reduces a name to its lower-case letters and digits, so that spellings can be compared.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

var byName = sync.OnceValue(func() map[string]MetaType {
	index := map[string]MetaType{
		"tank": SiegeTank, "siegetanktankmode": SiegeTank, "siegetanksiegemode": SiegeTank,
		"terransiegetanksiegemode": SiegeTank, "siegemode": TankSiegeMode, "nuke": NuclearMissile,
	}
	for t := range All() {
		for _, key := range []string{t.String(), Fold(t.String()), Fold(t.Label()), Fold(t.Race().String() + t.Label())} {
			index[key] = t
		}
	}
	return index
})

// nearest finds up to three types that a misspelt or shortened name could mean.
func nearest(key string) []MetaType {
	var distance Counts
	var near []MetaType
	letters := utf8.RuneCountInString(key)
	for t := range All() {
		label := Fold(t.Label())
		d := min(levenshtein.ComputeDistance(key, label), levenshtein.ComputeDistance(key, Fold(t.String())))
		if letters >= 3 && strings.Contains(label, key) {
			d = min(d, 1)
		}
		if t.Makeable() && d <= max(2, letters/3) && d < letters {
			distance[t], near = int32(d), append(near, t)
		}
	}
	slices.SortStableFunc(near, func(a, b MetaType) int { return cmp.Compare(distance[a], distance[b]) })
	near = slices.DeleteFunc(near, func(t MetaType) bool { return distance[t] > distance[near[0]]+1 })
	return near[:min(len(near), 3)]
}
