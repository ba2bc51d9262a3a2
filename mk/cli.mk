all: build/qm
