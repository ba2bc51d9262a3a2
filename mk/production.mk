# The production manager's long runs. Their short forms are part of make test.
.PHONY: soak versus bench-production

soak:
	$(GO) test ./core/play -count 1 -timeout 1h -run Soak -games 1000
	$(GO) test ./core/production -count 1 -v -run 'UndisturbedPlans|RandomStates' -plans 300 -nonsense 20000

# make versus STRATEGIES=file plays any other strategy file.
STRATEGIES ?= core/play/testdata/strategies.json
versus:
	$(GO) run ./core/play/versus $(STRATEGIES)

bench: bench-production versus
bench-production:
	$(GO) test -p 1 -run '^$$' -bench . ./core/production ./core/play
