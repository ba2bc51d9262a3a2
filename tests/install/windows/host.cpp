// Loads and frees AI/bot.dll as BWAPI does.  host.exe MATCHES [odd-floats | crash | stay-loaded]
#include <windows.h>

#include <cstdio>
#include <cstdlib>
#include <string>

namespace {

LONG WINAPI logCrash(EXCEPTION_POINTERS *) {
  std::puts("crash: logged");
  std::fflush(stdout);
  TerminateProcess(GetCurrentProcess(), 0);
  return EXCEPTION_EXECUTE_HANDLER;
}

void printSettings() {
  unsigned sse;
  unsigned short x87;
  asm volatile("stmxcsr %0; fnstcw %1" : "=m"(sse), "=m"(x87));
  std::printf("settings: %x %x %x\n", sse & ~0x3fu, x87, GetErrorMode());
}

}  // namespace

int main(int argc, char **argv) {
  const std::string mode = argc > 2 ? argv[2] : "";
  SetUnhandledExceptionFilter(logCrash);
  std::printf("ProcessPrng: %s\n", LoadLibraryA("bcryptprimitives.dll") ? "present" : "absent");
  if (mode == "odd-floats") {  // round towards zero, in single precision, and trap on inexact results
    const unsigned sse = 0x6f80;
    const unsigned short x87 = 0x0c5f;
    asm volatile("fnclex; ldmxcsr %0; fldcw %1" : : "m"(sse), "m"(x87));
  }
  printSettings();
  for (int match = std::atoi(argv[1]); match > 0; --match) {
    const HMODULE bot = LoadLibraryA("AI\\bot.dll");
    if (!bot) return 1;
    reinterpret_cast<void (*)()>(GetProcAddress(bot, "play"))();
    if (mode == "stay-loaded") return 0;
    FreeLibrary(bot);
    // Even a host that frees the library itself must not unload it.
    if (const HMODULE library = GetModuleHandleA("quartermaster.dll")) FreeLibrary(library);
    Sleep(match == 2 ? 1000 : 1);  // before the last match, the freed handles have time to go
  }
  printSettings();
  std::printf("library: %s\n", GetModuleHandleA("quartermaster.dll") ? "loaded" : "unloaded");
  if (mode == "crash") RaiseException(EXCEPTION_ACCESS_VIOLATION, 0, 0, nullptr);
}
