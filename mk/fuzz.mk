# Fuzzes every target in turn: `make fuzz FUZZTIME=30s`, or `GOARCH=386 make fuzz`.
.PHONY: fuzz

FUZZTIME ?= 5m
fuzz:
	grep -r --include='*_test.go' -o '^func Fuzz[A-Za-z]*' cmd core | while IFS=': ' read -r file _ target; do \
		$(GO) test ./$$(dirname $$file) -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 1s || exit; \
	done
