package imports

import (
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The table in docs/architecture.md is the order. HAL-lite stands apart from all of it.
func TestImportsRunOneWay(t *testing.T) {
	page, err := os.ReadFile("../../docs/architecture.md")
	require.NoError(t, err)
	table, _, _ := strings.Cut(string(page), "| Outside Go")
	layers := regexp.MustCompile(`(core|cmd)/\w+|capi`).FindAllString(table, -1)
	layer := func(path string) int {
		return slices.IndexFunc(layers, func(name string) bool { return strings.HasPrefix(path+"/", name+"/") })
	}
	isHalite := regexp.MustCompile(`^(core/halite|cmd/hal-lite)`).MatchString

	var edges int
	for _, top := range []string{"core", "capi", "cmd"} {
		require.NoError(t, fs.WalkDir(os.DirFS("../.."), top, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.IsDir() {
				return err
			}
			pkg, _ := build.ImportDir(filepath.Join("../..", path), 0) // a folder with no Go imports nothing
			for _, imported := range pkg.Imports {
				if ours, ok := strings.CutPrefix(imported, "quartermaster/"); ok {
					edges++
					inOrder := 0 <= layer(ours) && layer(ours) <= layer(path)
					assert.True(t, inOrder || isHalite(path) && isHalite(ours), "%s imports %s", path, ours)
				}
			}
			return nil
		}))
	}
	assert.Greater(t, edges, 50)
}
