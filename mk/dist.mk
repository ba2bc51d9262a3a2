# Packages for bot authors, and the checks that use them as an author would, outside the checkout.
.PHONY: dist wheels check-cmake check-wheel check-wine

PLATFORMS := windows-386 windows-amd64 linux-amd64
CC_windows-386 := i686-w64-mingw32-gcc
CC_windows-amd64 := x86_64-w64-mingw32-gcc
CC_linux-amd64 := gcc
SYSTEM_windows-386 := -DCMAKE_SYSTEM_NAME=Windows
SYSTEM_windows-amd64 := -DCMAKE_SYSTEM_NAME=Windows
GO_TARGET = GOOS=$(word 1,$(subst -, ,$*)) GOARCH=$(word 2,$(subst -, ,$*))

# A Python with pip, setuptools and wheel.
WHEEL_PYTHON ?= /usr/bin/python3

dist: $(PLATFORMS:%=dist-%)
dist-%:
	rm -rf dist/$*
	cmake -S . -B build/dist/$* --log-level=WARNING $(SYSTEM_$*) -DCMAKE_C_COMPILER=$(CC_$*) \
		-DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_INSTALL_MESSAGE=NEVER
	MAKEFLAGS=--no-print-directory cmake --build build/dist/$*
	cmake --install build/dist/$* --prefix dist/$*
	$(GO_TARGET) CGO_ENABLED=0 $(GO) build -trimpath -ldflags='-s -w' -o dist/$*/bin/ ./cmd/qm

# One at a time, since they are built in the same folder.
wheels:
	for platform in $(PLATFORMS); do $(MAKE) wheel-$$platform || exit; done
wheel-%:
	$(GO_TARGET) CC=$(CC_$*) $(WHEEL_PYTHON) -m pip wheel --quiet --no-deps --no-build-isolation -w dist/wheels .

INSTALL_CHECK = PYTHONDONTWRITEBYTECODE=1 $(WHEEL_PYTHON) -m unittest discover -v -s tests/install -p

check: check-cmake check-wheel check-wine
check-cmake: dist-linux-amd64 build/bwapi-host
	$(INSTALL_CHECK) test_cmake.py
check-wheel:
	FLATBUFFERS_DIR='$(FLATBUFFERS_DIR)' $(INSTALL_CHECK) test_wheel.py
check-wine: dist-windows-386 dist-windows-amd64 build/libquartermaster.so build/bwapi-host build/example-module.so
	$(INSTALL_CHECK) test_wine.py
