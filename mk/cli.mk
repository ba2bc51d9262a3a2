.PHONY: test-referee bench-qm docs

all: build/qm

build/386/qm: $(GO_SOURCES)
	GOARCH=386 CGO_ENABLED=0 $(GO) build -trimpath -o $@ ./cmd/qm

# A work budget gives the same plans on any machine, however busy.
test: test-referee
test-referee: build/qm
	$(PYTHON) bench/score.py --max-ratio 1.02 -- build/qm plan --jsonl --model classic --objective fastest --work 200k \
		> build/referee.txt || { cat build/referee.txt; false; }
	tail -n 1 build/referee.txt

bench: bench-qm
bench-qm: build/qm build/386/qm
	$(PYTHON) bench/commands.py $^

# Brings the chart and the examples' output up to date.
docs: docs/chart.svg
	$(GO) test ./cmd/qm -run DocumentedExamples -update

docs/chart.svg: build/qm
	build/qm plan terran siege_tank=4 goliath=4 siege_mode --name "4 Siege Tanks with Siege Mode, and 4 Goliaths" --chart $@ > /dev/null
