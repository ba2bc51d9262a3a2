# The planner.
.PHONY: bench-planner quality check-planner

bench: bench-planner
bench-planner:
	$(GO) test -run '^$$' -bench . ./core/search
	GOARCH=386 $(GO) test -run '^$$' -bench . ./core/search

# Quality for time on scenarios that the planner was not tuned on (it was on seeds 1 and 2).
SCENARIO_SEED ?= 7
quality:
	mkdir -p build
	$(GO) run ./bench/generate -seed $(SCENARIO_SEED) >build/scenarios.jsonl
	$(GO) run ./bench/quality <build/scenarios.jsonl

check: check-planner
check-planner:
	GOARCH=386 $(GO) test ./core/game ./core/sim ./core/search
