// Go assumes the default floating-point modes, and a host may have chosen others: its rounding would
// change our results, and its unmasked exceptions would crash us. On 32-bit x86, Go in turn
// overwrites the x87 control word. So each call swaps the modes on its way in and out.
#if (defined(__i386__) || defined(__x86_64__)) && (defined(__linux__) || defined(_WIN32))

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t sse;
    uint16_t x87;
} float_modes;

static float_modes enter_default_modes(void) {
    static const uint32_t default_sse = 0x1f80;
    float_modes host;
    __asm__ volatile("stmxcsr %0; fnstcw %1; ldmxcsr %2" : "=m"(host.sse), "=m"(host.x87) : "m"(default_sse));
    return host;
}

static void restore_modes(float_modes host) {
    __asm__ volatile("ldmxcsr %0" : : "m"(host.sse));
#ifdef __i386__
    // A flag that Go left raised would fire once the host's word unmasks it.
    __asm__ volatile("fnclex; fldcw %0" : : "m"(host.x87));
#endif
}

// crosscall2 is the one door through which cgo's exports enter Go.
void __real_crosscall2(void (*function)(void *), void *arguments, int size, size_t context);

#ifdef __linux__
__attribute__((visibility("hidden")))
#endif
void __wrap_crosscall2(void (*function)(void *), void *arguments, int size, size_t context) {
    float_modes host = enter_default_modes();
    __real_crosscall2(function, arguments, size, context);
    restore_modes(host);
}

#ifdef __linux__
// A Linux thread inherits its creator's modes, and Go starts its first one from a constructor.
// These two run before and after that one.
static float_modes modes_at_load;
__attribute__((constructor(101))) static void before_go_starts(void) { modes_at_load = enter_default_modes(); }
__attribute__((constructor)) static void after_go_starts(void) { restore_modes(modes_at_load); }
#endif

#endif
