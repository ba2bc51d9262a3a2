package check

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"quartermaster/core/strategy"
)

func manual(t *testing.T) string {
	t.Helper()
	page, err := os.ReadFile("../../docs/strategy-files.md")
	require.NoError(t, err)
	return strings.ReplaceAll(string(page), "\r\n", "\n")
}

func TestTheManualsFilesGiveWhatItShows(t *testing.T) {
	examples := regexp.MustCompile("(?s)```json\n(.*?)```\n(?:\nit finds:\n\n```text\n(.*?)```)?").FindAllStringSubmatch(manual(t), -1)
	require.Len(t, examples, 3)
	for _, example := range examples {
		f, err := strategy.Parse("bot.json", []byte(example[1]))
		require.NoError(t, err)
		assert.Empty(t, f.Warnings)
		var found strings.Builder
		for _, report := range File(&realistic, f) {
			for _, problem := range report.Problems {
				fmt.Fprintln(&found, problem.Error())
			}
		}
		assert.Equal(t, example[2], found.String())
	}
}

// firstColumn lists the code in the first column of the manual's table with a heading.
func firstColumn(t *testing.T, heading string) (examples []string) {
	t.Helper()
	_, table, _ := strings.Cut(manual(t), "| "+heading+" |")
	table, _, _ = strings.Cut(table, "\n\n")
	for _, row := range strings.Split(table, "\n")[1:] {
		for _, code := range regexp.MustCompile("`(.*?)`").FindAllStringSubmatch(strings.Split(row, "|")[1], -1) {
			examples = append(examples, code[1])
		}
	}
	require.NotEmpty(t, examples)
	return examples
}

func TestTheManualsEntriesAndConditionsRead(t *testing.T) {
	for _, entry := range firstColumn(t, "Entry") {
		_, err := strategy.ParseEntry(entry)
		require.NoError(t, err)
	}
	for _, condition := range firstColumn(t, "Condition") {
		f, err := strategy.Parse("", fmt.Appendf(nil, `{"Strategies": {
			"P": {"Race": "Protoss", "Expand": %[1]q}, "Z": {"Race": "Zerg", "Expand": %[1]q}}}`, condition))
		require.NoError(t, err)
		assert.True(t, f.Strategies[0].Problems == nil || f.Strategies[1].Problems == nil, condition)
	}
}
