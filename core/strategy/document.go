package strategy

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tailscale/hujson"
	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

type value = hujson.Value

// document is a file's JSON, with typed access that notes each fault at its line.
type document struct {
	name     string
	root     value
	newlines []int // offsets

	strategy string     // the one being read, if any
	problems *[]Problem // where faults go
	faults   int
}

func parseDocument(name string, data []byte) (*document, error) {
	if len(data) > MaxFileSize {
		return nil, Problem{File: name, Message: fmt.Sprintf("a strategy file has at most %d bytes", MaxFileSize)}
	}
	text, _, err := transform.Bytes(encoding.BOMOverride(encoding.UTF8.NewDecoder()), data)
	if err != nil {
		return nil, Problem{File: name, Message: err.Error()}
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, Problem{File: name, Message: "the file is empty"}
	}
	text = []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)))
	if !bytes.HasSuffix(text, []byte("\n")) {
		text = append(text, '\n') // a comment on the last line must end too
	}
	d := &document{name: name}
	if err := d.measure(text); err != nil {
		return nil, err
	}
	if d.root, err = hujson.Parse(text); err != nil {
		// hujson gives the place in its message only.
		var line, column int
		_, _ = fmt.Sscanf(err.Error(), "hujson: line %d, column %d", &line, &column)
		cause := strings.TrimPrefix(err.Error(), fmt.Sprintf("hujson: line %d, column %d: ", line, column))
		cause, _, _ = strings.Cut(cause, "\n")
		return nil, Problem{File: name, Line: min(line, len(d.newlines)), Message: fmt.Sprintf("bad JSON at column %d: %.200s", column, cause)}
	}
	return d, nil
}

// measure finds the lines, and refuses text that would cost the parser too much stack or memory.
func (d *document) measure(text []byte) error {
	for i, c := range text {
		if c == '\n' {
			d.newlines = append(d.newlines, i)
		}
	}
	depth, values := 0, 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case '/':
			if bytes.HasPrefix(text[i:], []byte("//")) {
				i += bytes.IndexByte(text[i:], '\n')
			} else if bytes.HasPrefix(text[i:], []byte("/*")) {
				comment, _, _ := bytes.Cut(text[i+2:], []byte("*/"))
				i += len(comment) + 3
			}
		case '{', '[':
			depth, values = depth+1, values+1
		case '}', ']':
			depth--
		case ',':
			values++
		}
		if depth > MaxNesting {
			return Problem{File: d.name, Line: d.line(i), Message: fmt.Sprintf("objects and lists nest at most %d deep", MaxNesting)}
		}
		if values > MaxValues {
			return Problem{File: d.name, Line: d.line(i), Message: fmt.Sprintf("a strategy file has at most %d values", MaxValues)}
		}
	}
	return nil
}

func (d *document) line(offset int) int {
	before, _ := slices.BinarySearch(d.newlines, offset)
	return before + 1
}

func (d *document) fault(at *value, format string, args ...any) {
	d.entryFault(at, 0, fmt.Sprintf(format, args...))
}

func (d *document) entryFault(at *value, entry int, message string) {
	if d.faults++; !d.overwhelmed() {
		*d.problems = append(*d.problems, Problem{d.name, d.line(at.StartOffset), d.strategy, entry, message})
	}
}

// overwhelmed reports that the file will be refused for its many faults, so reading on is no use.
func (d *document) overwhelmed() bool { return d.faults > MaxProblems }

// The accessors below take nil for an absent value, which is no fault.

func (d *document) members(v *value, what string) []hujson.ObjectMember {
	if v == nil {
		return nil
	}
	object, ok := v.Value.(*hujson.Object)
	if !ok {
		d.fault(v, "%s must be an object, in braces", what)
		return nil
	}
	return object.Members
}

func (d *document) list(v *value, what string) []value {
	if v == nil {
		return nil
	}
	array, ok := v.Value.(*hujson.Array)
	if !ok {
		d.fault(v, "%s must be a list, in square brackets", what)
		return nil
	}
	return array.Elements
}

// oneOrMany reads a list, of which a single item may stand alone.
func (d *document) oneOrMany(v *value, what string) []value {
	if v != nil && v.Value.Kind() != '[' {
		return []value{*v}
	}
	return d.list(v, what)
}

func (d *document) text(v *value, what string) (string, bool) {
	if v == nil {
		return "", false
	}
	if v.Value.Kind() != '"' {
		d.fault(v, "%s must be text, in quotes", what)
		return "", false
	}
	return literal(v), true
}

// number reads a number, in quotes or not, as a whole count of 1/scale.
func (d *document) number(v *value, what string, scale, low, high int32) (int32, bool) {
	if v == nil {
		return 0, false
	}
	n, err := strconv.ParseFloat(strings.TrimSpace(literal(v)), 64)
	scaled := math.Round(n * float64(scale))
	if err == nil && scaled >= float64(low) && scaled <= float64(high) && (scale > 1 || scaled == n) {
		return int32(scaled), true
	}
	kind := "a number"
	if scale == 1 {
		kind = "a whole number"
	}
	d.fault(v, "%s must be %s from %d to %d", what, kind, low/scale, high/scale)
	return 0, false
}

func (d *document) integer(v *value, what string, low, high int32) (int32, bool) {
	return d.number(v, what, 1, low, high)
}

func (d *document) boolean(v *value, what string, otherwise bool) bool {
	if v == nil {
		return otherwise
	}
	b, err := strconv.ParseBool(plain(literal(v)))
	if err != nil {
		d.fault(v, "%s must be true or false", what)
		return otherwise
	}
	return b
}

// field finds an object's member, whatever its letter case and spacing. Null counts as absent.
func (d *document) field(members []hujson.ObjectMember, name string) *value {
	var found *value
	key := loose(name)
	for i := range members {
		switch m := &members[i]; {
		case loose(literal(&m.Name)) != key || m.Value.Value.Kind() == 'n':
		case found != nil:
			d.fault(&m.Name, "%s is given twice, first on line %d", name, d.line(found.StartOffset))
		default:
			found = &m.Value
		}
	}
	return found
}

// literal is a string's content or another literal's spelling, and empty for an object or list.
func literal(v *value) string {
	l, _ := v.Value.(hujson.Literal)
	if len(l) >= 2 && l[0] == '"' && bytes.IndexByte(l, '\\') < 0 {
		return string(l[1 : len(l)-1])
	}
	return l.String()
}

// loose drops letter case, spacing and underscores. Other marks stay: authors switch a key off by
// putting some in front of it.
func loose(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}
