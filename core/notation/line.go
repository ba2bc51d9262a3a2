package notation

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"quartermaster/core/game"
)

// entry is one item as written.
type entry struct {
	line        int
	name        meaning
	supply      int32 // as displayed; 0 if not given
	timed       bool
	times       int32 // "3 x zergling": steps
	individuals int32 // "12 - 6 zerglings"
	level       int32 // "+2 ground weapons"
}

func (e *entry) steps(t game.MetaType) int32 {
	yields := t.Recipe(0).Yields
	return max(e.times, 1) * max((e.individuals+yields-1)/yields, 1)
}

type patterns struct{ failedCell, remark, bullet, separator, token *regexp.Regexp }

// syntax is compiled on first use, to spare programs that only write.
var syntax = sync.OnceValue(func() patterns {
	return patterns{
		failedCell: regexp.MustCompile(`#(N/A|DIV/0!|VALUE!|REF!|NAME\?|NUM!|NULL!)`),
		remark:     regexp.MustCompile("^```.*|" + `\x1b\[[\d;]*m|(#|//).*|\([^()]*\pL{2}[^()]*\)`),
		bullet:     regexp.MustCompile(`^\s*\d+[.)]\s`),
		separator:  regexp.MustCompile(`(?i)[,;|>→+&]|\b(then|and)\b`),
		token: regexp.MustCompile(`(?i)u[ _-]?238[\pL_]*|(\d+(?::\d\d)+)|(\d+)(?:\.5)?\s*/\s*\d+|` +
			`(\d+)\s*(?:x\b|[×*])|(?:\bx|×)\s*(\d+)(?:\.0+\b|(\.\d+))?|(\d+)\.0+\b|(\d+(?:[.%]\d*)?)|[\pL_][\pL_'’]*`),
	}
})

// The groups of the token pattern. A token in none of them is a word.
const (
	clockGroup = iota + 1
	supplyGroup
	timesBeforeGroup
	timesAfterGroup
	fractionGroup // of the count before it, which is then no number
	decimalGroup  // a whole number as a spreadsheet may write it
	numberGroup
)

// fillers say nothing about an item, as in "build Nexus at 12 supply @ natural".
var fillers = []string{"", "at", "supply", "build", "order", "level", "natural"}

// phrase is the tokens that belong to one item.
type phrase struct {
	entry
	words   []string
	numbers []int32 // bare ones, whose meaning depends on the rest
}

// readLine appends a line's entries.
func readLine(entries []entry, line string, number int) ([]entry, error) {
	s := syntax()
	if cell := s.failedCell.FindString(line); cell != "" {
		return nil, fmt.Errorf("a cell holds the spreadsheet's error %s", cell)
	}
	line = s.bullet.ReplaceAllString(s.remark.ReplaceAllString(norm.NFKC.String(line), " "), "")
	phrases, err := phrasesOf(line)
	if err != nil {
		return nil, err
	}
	for _, p := range phrases {
		if len(entries) == MaxSteps {
			return nil, errTooLong
		}
		p.line = number
		if err := p.interpret(); err != nil {
			return nil, err
		}
		entries = append(entries, p.entry)
	}
	return entries, nil
}

// phrasesOf cuts a line at its separators. Cells without a name, such as a spreadsheet's supply
// column, belong to the next name, or else to the last.
func phrasesOf(line string) ([]phrase, error) {
	var phrases []phrase
	var pending [][]string
	for _, cell := range syntax().separator.Split(line, -1) {
		tokens := syntax().token.FindAllStringSubmatch(cell, -1)
		pending = append(pending, tokens...)
		if slices.ContainsFunc(tokens, isName) {
			phrases = append(phrases, phrase{})
			if err := phrases[len(phrases)-1].take(pending); err != nil {
				return nil, err
			}
			pending = pending[:0]
		}
	}
	switch {
	case len(phrases) > 0:
		return phrases, phrases[len(phrases)-1].take(pending)
	case strings.ContainsFunc(line, unicode.IsDigit):
		return nil, fmt.Errorf("%.40q names no item", strings.TrimSpace(line))
	}
	return nil, nil
}

func isWord(token []string) bool { return cmp.Or(token[1:]...) == "" }

func isName(token []string) bool { return isWord(token) && !isFiller(token[0]) }

func isFiller(word string) bool { return slices.Contains(fillers, game.Fold(word)) }

func (p *phrase) take(tokens [][]string) error {
	for _, token := range tokens {
		switch {
		case isWord(token):
			p.words = append(p.words, token[0])
			continue
		case token[clockGroup] != "":
			p.timed = true
			continue
		}
		n, err := strconv.ParseInt(cmp.Or(token[1:]...), 10, 32)
		if err != nil || token[fractionGroup] != "" || n < 1 && token[supplyGroup] == "" || n > game.MaxSupply/2 {
			return fmt.Errorf("%.40q is no supply or count: write a whole number from 1 to %d", token[0], game.MaxSupply/2)
		}
		switch {
		case token[numberGroup] != "" || token[decimalGroup] != "":
			p.numbers = append(p.numbers, int32(n))
		case token[supplyGroup] != "" && p.supply == 0:
			p.supply = int32(n)
		case token[supplyGroup] == "" && p.times == 0:
			p.times = int32(n)
		default:
			return fmt.Errorf("%.40q is one number too many: put a comma between items", token[0])
		}
	}
	return nil
}

// interpret finds the phrase's name, and what its bare numbers mean.
func (p *phrase) interpret() error {
	written, err := p.findName()
	if err != nil && len(p.numbers) > 1 && len(p.words) > 1 {
		return fmt.Errorf("%w (between two items, put a comma)", err)
	} else if err != nil {
		return err
	}
	numbers := p.numbers
	if levels := p.name.first().MaxLevel(); levels > 1 {
		if i := slices.IndexFunc(numbers, func(n int32) bool { return n <= levels }); i >= 0 {
			p.level = numbers[i]
			numbers = slices.Delete(numbers, i, i+1)
		}
	}
	if p.supply == 0 && len(numbers) > 0 {
		if len(numbers) == 1 && p.times == 0 && !p.timed && p.name.isPlural(written) {
			return fmt.Errorf(`"%d %s" could be a supply or a count: write "%[1]d %[3]s" for the supply, or "%[4]d x %[3]s" for the count`,
				numbers[0], written, p.name.first().Label(), (&entry{individuals: numbers[0]}).steps(p.name.first()))
		}
		p.supply, numbers = numbers[0], numbers[1:]
	}
	switch {
	case len(numbers) == 1 && p.times == 0 && p.name.first().Kind() == game.UnitKind:
		p.individuals = numbers[0]
	case len(numbers) > 0:
		return fmt.Errorf("%s has more numbers than a supply and a count: put remarks after a #", written)
	}
	return nil
}

// findName reads the words as they stand, as in "Supply Depot", or else without their fillers.
func (p *phrase) findName() (written string, err error) {
	written = strings.Join(p.words, " ")
	if p.name, err = lookUp(written); err != nil {
		written = strings.Join(slices.DeleteFunc(p.words, isFiller), " ")
		p.name, err = lookUp(written)
	}
	return written, err
}
