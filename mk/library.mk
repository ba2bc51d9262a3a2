# The library, its schema, and the example bot.
.PHONY: generate check-generated

# The module that go.mod pins also holds FlatBuffers' C++ runtime and the source of its compiler.
FLATBUFFERS_DIR = $(shell $(GO) mod download github.com/google/flatbuffers && \
	$(GO) list -m -f '{{.Dir}}' github.com/google/flatbuffers)
SCHEMA := include/quartermaster/state.fbs

# A program that uses the library depends on QM_HEADERS, and is built with QM_INCLUDES and QM_LINK.
QM_HEADERS := $(wildcard include/*.h include/*.hpp include/quartermaster/*) build/include/flatbuffers/flatbuffers.h
QM_INCLUDES := -Iinclude -isystem build/include
QM_LINK := -Lbuild -lquartermaster -Wl,-rpath,'$$ORIGIN'

build/include/flatbuffers/flatbuffers.h: go.mod
	rm -rf $(@D) && mkdir -p $(@D)
	cd '$(FLATBUFFERS_DIR)' && install -m 644 LICENSE include/flatbuffers/*.h '$(abspath $(@D))'

build/flatc: go.mod
	mkdir -p build
	cd '$(FLATBUFFERS_DIR)' && $(CXX) -std=c++17 -w -Iinclude -Igrpc -I. -o '$(abspath $@)' \
		$$(ls src/*.cpp | grep -v flathash) include/codegen/python.cc grpc/src/compiler/*.cc

# Writes the generated files under the folder $(1).
define generate-into
mkdir -p $(1)/include/quartermaster $(1)/core/wire/fb $(1)/capi
build/flatc --cpp --scoped-enums -o $(1)/include/quartermaster $(SCHEMA)
build/flatc --go --gen-onefile --go-namespace fb -o $(1)/core/wire/fb $(SCHEMA)
gofmt -w $(1)/core/wire/fb
$(PYTHON) capi/list_functions.py <include/quartermaster.h >$(1)/include/quartermaster/functions.h
echo "/* Generated. Go's build cache sees only this folder, so this follows quartermaster.h: $$(cksum <include/quartermaster.h) */" \
	>$(1)/capi/header_checksum.h
endef

generate: build/flatc
	$(call generate-into,.)

check: check-generated
check-generated: build/flatc
	rm -rf build/generated
	$(call generate-into,build/generated)
	cd build/generated && for file in $$(find . -type f); do diff -u ../../$$file $$file || exit; done
	rm -rf build/generated

all: build/libquartermaster.so build/example-bot

# Builds the Linux library, with the flags $(1) for Go. cgo accepts neither linker flag in a source file.
# Without invalidptr=0, Go aborts the host on seeing a pointer such as 4, which is Rust's and Zig's empty list.
define build-library
$(GO) build -trimpath -buildmode=c-shared $(1) -o $@ \
	-ldflags="-X runtime.godebugDefault=invalidptr=0 -extldflags '\"-Wl,-soname,$(@F),--version-script=$(CURDIR)/capi/exports.map\"'" ./capi
rm -f $(@:.so=.h)
endef

build/libquartermaster.so: $(GO_SOURCES) include/quartermaster.h
	$(call build-library)

build/example-bot: examples-cpp/bot.cpp $(QM_HEADERS) | build/libquartermaster.so
	$(CXX) -std=c++17 $(CXXFLAGS) $(WARNINGS) $(QM_INCLUDES) -o $@ $< $(QM_LINK)

demo: build/example-bot build/libquartermaster.so
	build/example-bot examples/strategies.json "Gateway Expand"
