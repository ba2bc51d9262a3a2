package notation

import (
	"encoding/csv"
	"slices"
	"strings"

	"quartermaster/core/game"
)

// The headings of the columns that mean something, folded.
var (
	itemHeadings  = []string{"item", "action", "unit", "name", "build"}
	whenHeadings  = []string{"supply", "clock", "time"}
	countHeadings = []string{"count", "quantity", "qty", "amount"}
)

// tableBody finds a table's headings among the lines, if there are any. It blanks them and the
// titles above them, and takes the columns that mean nothing, such as remarks, out of the rows.
func tableBody(lines []string) {
	for i, line := range lines {
		mentions := func(heading string) bool { return strings.Contains(strings.ToLower(line), heading) }
		if strings.ContainsAny(line, "0123456789#") || !slices.ContainsFunc(whenHeadings, mentions) {
			continue
		}
		for _, delimiter := range ",;\t| " {
			if !strings.ContainsRune(line, delimiter) {
				continue
			}
			headings := cells(line, delimiter)
			if !slices.ContainsFunc(headings, among(itemHeadings)) || !slices.ContainsFunc(headings, among(whenHeadings)) {
				continue
			}
			clear(lines[:i+1])
			for j := i + 1; j < len(lines) && delimiter != ' '; j++ {
				lines[j] = keepColumns(lines[j], delimiter, headings)
			}
			return
		}
	}
}

func among(headings []string) func(string) bool {
	return func(cell string) bool { return slices.Contains(headings, game.Fold(cell)) }
}

func cells(line string, delimiter rune) []string {
	if !strings.Contains(line, `"`) {
		return strings.Split(line, string(delimiter))
	}
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes = delimiter, true
	row, _ := reader.Read() // with lazy quotes, any one line is a row
	return row
}

func keepColumns(line string, delimiter rune, headings []string) string {
	row := cells(line, delimiter)
	if len(row) != len(headings) || strings.HasPrefix(line, "#") {
		return line
	}
	var kept []string
	for i, cell := range row {
		switch heading := headings[i]; {
		case among(countHeadings)(heading) && game.Fold(cell) != "":
			kept = append(kept, "x "+cell)
		case among(itemHeadings)(heading) || among(whenHeadings)(heading):
			kept = append(kept, cell)
		}
	}
	return strings.Join(kept, ", ")
}
