# The simulator and the arena.
.PHONY: bench-model

bench: bench-model
bench-model:
	$(GO) test -run '^$$' -bench 'Step|Frame' ./core/sim ./core/arena
