package main

// The linker sends these of the Go runtime's system calls to host_windows.c. MinGW's own runtime is
// linked in, so that the DLL needs no other beside it.

// #cgo LDFLAGS: -static
// #cgo 386 LDFLAGS: -Wl,--wrap=LoadLibraryExW@12 -Wl,--wrap=GetProcAddress@8
// #cgo 386 LDFLAGS: -Wl,--wrap=SetUnhandledExceptionFilter@4 -Wl,--wrap=SetErrorMode@4
// #cgo 386 LDFLAGS: -Wl,--wrap=WerSetFlags@4 -Wl,--wrap=SetProcessPriorityBoost@8
// #cgo !386 LDFLAGS: -Wl,--wrap=LoadLibraryExW -Wl,--wrap=GetProcAddress
// #cgo !386 LDFLAGS: -Wl,--wrap=SetUnhandledExceptionFilter -Wl,--wrap=SetErrorMode
// #cgo !386 LDFLAGS: -Wl,--wrap=WerSetFlags -Wl,--wrap=SetProcessPriorityBoost
import "C"
