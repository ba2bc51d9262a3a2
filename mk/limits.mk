# Holds the product to docs/limits.md.
.PHONY: check-limits

# With Go's collector off, the heap's growth is all that a call allocates. The cap is in KiB.
check: check-limits
check-limits: build/libquartermaster.so build/qm build/hal-lite
	ulimit -d 1048576 && GOGC=off $(PYTHON_IN_CHECKOUT) -m unittest discover -s tests/limits
