package main

// The library is a guest in someone else's process. The linker sends every call from C into Go
// through host.c, which keeps the host's floating-point modes and Go's apart.

// #cgo linux,amd64 linux,386 windows,amd64 windows,386 LDFLAGS: -Wl,--wrap=crosscall2
import "C"
