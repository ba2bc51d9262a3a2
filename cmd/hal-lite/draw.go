package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"quartermaster/core/halite"
	"quartermaster/core/halite/page"
)

func drawCommand() *cobra.Command {
	var output string
	cmd := &cobra.Command{
		Use:     "draw REPLAY",
		Short:   "Draw a .hlt or .hlt.gz replay as a self-contained web page",
		Example: "  hal-lite draw games/1.hlt",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			replay, err := readReplay(args[0])
			if err != nil {
				return err
			}
			if output == "-" {
				return page.Write(cmd.OutOrStdout(), replay)
			}
			if output == "" {
				output = args[0] + ".html"
			}
			if sameFile(args[0], output) {
				return fmt.Errorf("the page would overwrite the replay %s", args[0])
			}
			if err := writeFile(output, func(w io.Writer) error { return page.Write(w, replay) }); err != nil {
				return err
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), output)
			return err
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "where to write the page, or - for standard output (default REPLAY.html)")
	return cmd
}

func readReplay(path string) (replay *halite.Replay, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	var text io.Reader = file
	if strings.EqualFold(filepath.Ext(path), ".gz") {
		text, err = gzip.NewReader(file)
	}
	if err == nil {
		replay, err = halite.ReadReplay(text)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return replay, nil
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// writeFile touches the file only once its content is complete.
func writeFile(path string, write func(io.Writer) error) error {
	var content bytes.Buffer
	if err := write(&content); err != nil {
		return err
	}
	return os.WriteFile(path, content.Bytes(), 0o666)
}
