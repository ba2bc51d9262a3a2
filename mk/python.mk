# The Python package.
.PHONY: test-python lint-python bench-python generate-python check-generated-python

# Runs the package from the checkout, on the FlatBuffers runtime that go.mod pins.
PYTHON_IN_CHECKOUT = PYTHONDONTWRITEBYTECODE=1 PYTHONPATH='$(abspath python):$(FLATBUFFERS_DIR)/python' \
	QUARTERMASTER_LIBRARY='$(abspath build/libquartermaster.so)' $(PYTHON)

test: test-python
test-python: build/libquartermaster.so
	$(PYTHON) python/declare_abi.py <include/quartermaster.h | diff -u python/quartermaster/_abi.py -
	$(PYTHON_IN_CHECKOUT) -m unittest discover -s python/tests

bench: bench-python
bench-python: build/libquartermaster.so
	$(PYTHON_IN_CHECKOUT) python/bench.py

lint: lint-python
lint-python:
	ruff check
	ruff format --check
	mypy

# Writes the generated modules into the folder $(1).
define generate-python-into
build/flatc --python --gen-onefile --no-python-gen-numpy -o $(1) $(SCHEMA)
mv $(1)/state_generated.py $(1)/_state_generated.py
$(PYTHON) python/declare_abi.py <include/quartermaster.h >$(1)/_abi.py
endef

generate: generate-python
generate-python: build/flatc
	$(call generate-python-into,python/quartermaster)

check: check-generated-python
check-generated-python: build/flatc
	$(call generate-python-into,build/generated-python)
	diff -u python/quartermaster/_state_generated.py build/generated-python/_state_generated.py
