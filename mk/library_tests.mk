# Tests and timings of the C and C++ interfaces. Each variant has a folder under build/tests, with its
# own library: native, 386, race (Go's detector) and sanitized (ASan and UBSan on the host's side).
.PHONY: check-same-game run-race-threads test-library test-exports test-example-bot test-c-docs check-library stress \
	bench-library conformance-example-bot

TEST_FLAGS_386 := -m32
TEST_FLAGS_sanitized := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
EXAMPLE_STRATEGIES := "Gateway Expand" "Factory Expand" "Hatchery Hydras"
TEST_HEADERS := $(QM_HEADERS) $(wildcard tests/*.h tests/*.hpp)

build/tests/native/libquartermaster.so build/tests/sanitized/libquartermaster.so: build/libquartermaster.so
	mkdir -p $(@D) && ln -sf ../../$(@F) $@

build/tests/386/libquartermaster.so: $(GO_SOURCES) include/quartermaster.h
	GOARCH=386 CGO_ENABLED=1 $(call build-library)

# The race detector cannot map its shadow of a shared library, so this variant is linked statically.
build/tests/race/libquartermaster.a: $(GO_SOURCES) include/quartermaster.h
	$(GO) build -race -buildmode=c-archive -o $@ ./capi

build/tests/race/threads: tests/threads.cpp build/tests/race/libquartermaster.a $(TEST_HEADERS)
	$(CXX) -std=c++17 -pthread -no-pie $(CXXFLAGS) $(WARNINGS) $(QM_INCLUDES) -o $@ $(wordlist 1,2,$^) -Wl,--wrap=crosscall2

run-race-threads: build/tests/race/threads
	GORACE=halt_on_error=1 $< $(ARGS)

define test-variant
build/tests/$(1)/%: tests/%.c $$(TEST_HEADERS) | build/tests/$(1)/libquartermaster.so
	$$(CC) -std=c99 -pedantic -pthread $$(CFLAGS) $$(TEST_FLAGS_$(1)) $$(WARNINGS) -Iinclude -o $$@ $$< -L$$(@D) $$(QM_LINK)

build/tests/$(1)/%: tests/%.cpp $$(TEST_HEADERS) | build/tests/$(1)/libquartermaster.so
	$$(CXX) -std=c++17 -pthread $$(CXXFLAGS) $$(TEST_FLAGS_$(1)) $$(WARNINGS) $$(QM_INCLUDES) -o $$@ $$< -L$$(@D) $$(QM_LINK)

build/tests/$(1)/example-bot: examples-cpp/bot.cpp $$(QM_HEADERS) | build/tests/$(1)/libquartermaster.so
	$$(CXX) -std=c++17 $$(CXXFLAGS) $$(TEST_FLAGS_$(1)) $$(WARNINGS) $$(QM_INCLUDES) -o $$@ $$< -L$$(@D) $$(QM_LINK)

# `make run-386-threads ARGS="100 7"` runs one program, with the arguments that its first line names.
run-$(1)-%: build/tests/$(1)/% build/tests/$(1)/libquartermaster.so
	$$< $$(ARGS)

.PRECIOUS: build/tests/$(1)/%
endef
$(foreach variant,native 386 sanitized,$(eval $(call test-variant,$(variant))))

test: test-library
test-library: run-native-c_interface run-native-cpp_wrapper test-exports test-example-bot test-c-docs

# The library exports the header's functions, and nothing else.
test-exports: build/libquartermaster.so
	sed -n 's/^QM_API .*[ *]\(qm_[a-z_]*\)(.*/\1/p' include/quartermaster.h | sort >build/declared.txt
	nm -D --defined-only $< | cut -d ' ' -f 3 | sort | diff build/declared.txt -

test-example-bot: build/example-bot build/libquartermaster.so
	for strategy in $(EXAMPLE_STRATEGIES); do \
		$< examples/strategies.json "$$strategy" >build/timeline.txt || exit; \
		for line in 'queue empty' 'critical loss' 'cloak' 'replan' 'No jam'; do grep -q "$$line" build/timeline.txt || exit; done; \
	done

test-c-docs: $(QM_HEADERS) build/libquartermaster.so
	CC='$(CC)' CXX='$(CXX)' $(PYTHON) tests/doc_examples.py docs/c.md docs/cpp.md

STRESS := random_calls refused_calls corrupt_states threads lifetime float_modes

check: check-library
check-library: $(STRESS:%=run-native-%) $(STRESS:%=run-386-%) run-386-c_interface run-386-cpp_wrapper \
	check-same-game run-race-threads run-sanitized-c_interface run-sanitized-cpp_wrapper run-sanitized-refused_calls
	GOARCH=386 $(GO) test ./core/wire ./core/record

# A game is the same, to the last byte of its recording, on 64 and 32 bits.
check-same-game: $(foreach variant,sanitized 386,build/tests/$(variant)/example-bot build/tests/$(variant)/libquartermaster.so)
	for strategy in $(EXAMPLE_STRATEGIES); do \
		for variant in sanitized 386; do \
			build/tests/$$variant/example-bot examples/strategies.json "$$strategy" build/tests/$$variant/game.recording >/dev/null || exit; \
		done; \
		cmp build/tests/sanitized/game.recording build/tests/386/game.recording || exit; \
	done

# The long forms: `make stress SEED=2`.
SEED ?= 1
stress:
	for variant in native 386; do \
		$(MAKE) run-$$variant-random_calls ARGS="1000000 $(SEED)" && \
		$(MAKE) run-$$variant-refused_calls ARGS="300 $(SEED)" && \
		$(MAKE) run-$$variant-corrupt_states ARGS="1000000 $(SEED)" && \
		$(MAKE) run-$$variant-lifetime ARGS=10000 || exit; \
	done
	$(MAKE) run-race-threads ARGS="10 $(SEED)"

bench: bench-library
bench-library: build/tests/native/bench build/tests/386/bench build/libquartermaster.so build/tests/386/libquartermaster.so
	build/tests/native/bench
	build/tests/386/bench

conformance: conformance-example-bot
conformance-example-bot: build/example-bot build/libquartermaster.so
	for strategy in Protoss_ZealotRush Protoss_DragoonRush Protoss_DTRush Protoss_Drop Terran_MarineRush \
		Terran_4RaxMarines Terran_VultureRush Terran_TankPush Zerg_ZerglingRush Zerg_9Pool Zerg_2HatchHydra \
		Zerg_3HatchMuta Zerg_3HatchScourge; do \
		$< '$(DATA)/configs/ualbertabot.txt' $$strategy >build/timeline.txt; status=$$?; \
		echo "$$strategy:" $$(tail -n 2 build/timeline.txt); [ $$status = 0 ] || exit $$status; \
	done
