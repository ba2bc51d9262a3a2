// Command hal-lite plays Halite I, referees matches and draws replays.
package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"quartermaster/core/halite"
	"quartermaster/core/halite/classic"
	"quartermaster/core/halite/modern"
)

func main() {
	if err := rootCommand().Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "hal-lite:", err)
		os.Exit(1)
	}
}

func rootCommand() *cobra.Command {
	var styleName string
	root := &cobra.Command{
		Use:   "hal-lite",
		Short: "A Halite I bot, referee and replay viewer",
		Long: "With no command, hal-lite plays one game of Halite I over the official protocol on\n" +
			"standard input and output. To watch it play, try: hal-lite match default classic",
		SilenceUsage:      true,
		SilenceErrors:     true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
		RunE: func(cmd *cobra.Command, _ []string) error {
			style, ok := findStyle(styleName)
			if !ok {
				return fmt.Errorf("unknown style %q: use default or classic", styleName)
			}
			return halite.Serve(cmd.InOrStdin(), cmd.OutOrStdout(), style)
		},
	}
	root.Flags().StringVar(&styleName, "style", modern.Style.Name, "how to play: default or classic")
	root.AddCommand(matchCommand(), drawCommand())
	return root
}

func findStyle(name string) (halite.Style, bool) {
	for _, style := range []halite.Style{modern.Style, classic.Style} {
		if strings.EqualFold(strings.TrimSpace(name), style.Name) {
			return style, true
		}
	}
	return halite.Style{}, false
}
