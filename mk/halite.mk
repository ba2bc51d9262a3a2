.PHONY: bench-halite

all: build/hal-lite

bench: bench-halite
bench-halite:
	$(GO) test -run '^$$' -bench Turn -benchtime 3x ./core/halite/match
