# The BWAPI shim, built against the stand-in for BWAPI.
.PHONY: demo-shim test-shim check-shim bench-shim

SHIM_INCLUDES := -Ibwapi-shim/include -Ibwapi-shim/standin/include
SHIM_SOURCES := $(wildcard bwapi-shim/src/*.cpp)
SHIM_GAME_SOURCES := $(wildcard bwapi-shim/standin/game/*.cpp) bwapi-shim/standin/library.cpp
SHIM_MODULE_SOURCES := bwapi-shim/example/module.cpp $(SHIM_SOURCES) bwapi-shim/standin/library.cpp
SHIM_HOST_SOURCES := $(wildcard bwapi-shim/host/*.cpp) $(SHIM_GAME_SOURCES)
SHIM_HEADERS := $(shell find bwapi-shim -name '*.h' -o -name '*.hpp') $(QM_HEADERS)

# Without -fno-gnu-unique, glibc never unloads a C++ module.
SHIM_FLAGS = -std=c++17 $(WARNINGS) -fPIC -fvisibility=hidden -fno-gnu-unique $(QM_INCLUDES) $(SHIM_INCLUDES)

build/shim/%.o: bwapi-shim/%.cpp $(SHIM_HEADERS)
	@mkdir -p $(@D)
	$(CXX) $(SHIM_FLAGS) -O1 -c -o $@ $<
shim-objects = $(patsubst bwapi-shim/%.cpp,build/shim/%.o,$(1))

build/example-module.so: $(call shim-objects,$(SHIM_MODULE_SOURCES)) | build/libquartermaster.so
	$(CXX) -shared -o $@ $^ $(QM_LINK)
build/bwapi-host: $(call shim-objects,$(SHIM_HOST_SOURCES)) | build/libquartermaster.so
	$(CXX) -o $@ $^ $(QM_LINK) -ldl
build/bwapi-data/AI/strategies.json: examples/strategies.json
	install -D -m 644 $< $@
SHIM_EXAMPLE := build/bwapi-host build/example-module.so build/bwapi-data/AI/strategies.json build/libquartermaster.so

demo-shim: $(SHIM_EXAMPLE)
	cd build && ./bwapi-host ./example-module.so protoss
