# The BWAPI shim, built against the stand-in for BWAPI.
.PHONY: demo-shim test-shim test-shim-games test-shim-docs check-shim bench-shim

SHIM_INCLUDES := -Ibwapi-shim/include -Ibwapi-shim/standin/include
SHIM_SOURCES := $(wildcard bwapi-shim/src/*.cpp)
SHIM_GAME_SOURCES := $(wildcard bwapi-shim/standin/game/*.cpp) bwapi-shim/standin/library.cpp
SHIM_MODULE_SOURCES := bwapi-shim/example/module.cpp bwapi-shim/quartermaster_shim.cpp bwapi-shim/standin/library.cpp
SHIM_HOST_SOURCES := $(wildcard bwapi-shim/host/*.cpp) $(SHIM_GAME_SOURCES)
SHIM_HEADERS := $(shell find bwapi-shim -name '*.h' -o -name '*.hpp') $(QM_HEADERS)

UALBERTABOT := bwapi-shim/ualbertabot/UAlbertaBot/Source
SHIM_TEST_SOURCES := $(wildcard bwapi-shim/tests/*_test.cpp bwapi-shim/tests/mocks/*.cpp $(UALBERTABOT)/*.cpp) bwapi-shim/tests/main.cpp

# Without -fno-gnu-unique, glibc never unloads a C++ module. Speculation would inline the
# stand-in's virtual calls, which BWAPI's never are.
SHIM_FLAGS = -std=c++17 $(WARNINGS) -fPIC -fvisibility=hidden -fno-gnu-unique -fno-devirtualize-speculatively \
	$(QM_INCLUDES) $(SHIM_INCLUDES) -Ibwapi-shim/tests/mocks -I$(UALBERTABOT)
SHIM_FLAGS_quick := -Og
SHIM_FLAGS_fast := -O2
SHIM_FLAGS_sanitized := -Og -g1 -fsanitize=address,undefined -fno-sanitize-recover=all

shim-objects = $(patsubst bwapi-shim/%.cpp,build/shim/$(1)/%.o,$(2))
shim-base = $(call shim-objects,$(1),bwapi-shim/quartermaster_shim.cpp $(SHIM_GAME_SOURCES))

define shim-variant
build/shim/$(1)/%.o: bwapi-shim/%.cpp $$(SHIM_HEADERS)
	@mkdir -p $$(@D)
	$$(CXX) $$(SHIM_FLAGS) $$(SHIM_FLAGS_$(1)) -c -o $$@ $$<
build/shim/$(1)/quartermaster_shim.o: $$(SHIM_SOURCES)

# The tests are compiled as one file, since nearly all the time would go on their headers.
build/shim-tests-$(1): $$(SHIM_TEST_SOURCES) tests/check.h $(call shim-base,$(1)) | build/libquartermaster.so
	printf '#include "%s"\n' $$(SHIM_TEST_SOURCES) | \
		$$(CXX) $$(SHIM_FLAGS) $$(SHIM_FLAGS_$(1)) -O0 -I. -o $$@ -x c++ - -x none $$(filter %.o,$$^) $$(QM_LINK) -ldl
endef
$(foreach variant,quick fast sanitized,$(eval $(call shim-variant,$(variant))))

build/example-module.so: $(call shim-objects,quick,$(SHIM_MODULE_SOURCES)) | build/libquartermaster.so
	$(CXX) -shared -o $@ $^ $(QM_LINK)
build/bwapi-host: $(call shim-objects,quick,$(SHIM_HOST_SOURCES)) | build/libquartermaster.so
	$(CXX) -o $@ $^ $(QM_LINK) -ldl
build/bwapi-data/AI/strategies.json: examples/strategies.json
	install -D -m 644 $< $@
SHIM_EXAMPLE := build/bwapi-host build/example-module.so build/bwapi-data/AI/strategies.json build/libquartermaster.so

demo-shim: $(SHIM_EXAMPLE)
	cd build && ./bwapi-host ./example-module.so protoss

test: test-shim test-shim-games test-shim-docs
test-shim: build/shim-tests-quick build/libquartermaster.so
	$<
test-shim-games: $(SHIM_EXAMPLE)
	cd build && for race in protoss terran zerg; do \
		./bwapi-host ./example-module.so $$race >shim/$$race.txt && tail -n 1 shim/$$race.txt || exit; done
	cd build && ./bwapi-host ./example-module.so zerg --minutes 1 --cycles 50 >/dev/null
test-shim-docs: $(SHIM_HEADERS)
	for pages in README.md 'docs/bwapi.md docs/migrating.md'; do \
		sed -n '/^```cpp$$/,/^```$$/{/^```/!p}' $$pages >build/shim-docs.cpp && test -s build/shim-docs.cpp && \
		$(CXX) $(SHIM_FLAGS) -fsyntax-only build/shim-docs.cpp || exit; done

# Fifty longer cycles take in search, buildings and losses.
check: check-shim
check-shim: build/shim-tests-sanitized $(SHIM_EXAMPLE)
	$<
	cd build && ./bwapi-host ./example-module.so terran --minutes 9 --cycles 50 >/dev/null

bench: bench-shim
bench-shim: build/shim-bench
	$<
build/shim-bench: $(call shim-objects,fast,bwapi-shim/tests/bench.cpp) $(call shim-base,fast) | build/libquartermaster.so
	$(CXX) -o $@ $^ $(QM_LINK)
