# Each part of the project adds its own rules from mk/, by giving these goals prerequisites.
#
#   make              the library and the programs, in build/
#   make demo         the example bot plays a game
#   make test         every test that needs only Go, a C++ compiler and Python
#   make lint         formatters and linters
#   make check        wider checks, which need the tools that .ci/run installs
#   make bench        timings through every interface
#   make conformance  checks against other people's files, read from DATA
.PHONY: all demo test lint check bench conformance clean test-go lint-go
.DELETE_ON_ERROR:

GO ?= go
PYTHON ?= python3
DATA ?= ../shared/data
CXXFLAGS ?= -O2
CFLAGS ?= -O2
WARNINGS := -Wall -Wextra -Werror
GO_SOURCES := go.mod go.sum $(shell find core capi cmd -type f ! -name '*_test.go' 2>/dev/null)

all:

build/%: cmd/% $(GO_SOURCES)
	$(GO) build -trimpath -o $@ ./cmd/$*

include $(sort $(wildcard mk/*.mk))

test: test-go
test-go:
	$(GO) test ./...

# Conformance tests are named TestConformance... and carry the build tag.
conformance:
	QM_DATA=$(abspath $(DATA)) $(GO) test -tags conformance -run Conformance ./...

lint: lint-go
lint-go:
	golangci-lint run
	test -z "$$(gofmt -l .)"

clean:
	rm -rf build dist
