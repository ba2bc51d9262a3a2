#include "platform.hpp"

#include <stdexcept>

#ifdef _WIN32

#include <windows.h>
// After windows.h, which it needs.
#include <psapi.h>

namespace host {

Module::Module(const std::string &path) : handle_(LoadLibraryA(path.c_str())) {
  if (!handle_) throw std::runtime_error("cannot load " + path + ": error " + std::to_string(GetLastError()));
}

Module::~Module() { FreeLibrary(static_cast<HMODULE>(handle_)); }

Module::Address Module::address(const char *name) const {
  const FARPROC found = GetProcAddress(static_cast<HMODULE>(handle_), name);
  if (!found) throw std::runtime_error(std::string("the module does not export ") + name);
  return reinterpret_cast<Address>(found);
}

bool Module::isLoaded(const std::string &path) {
  return GetModuleHandleA(path.substr(path.find_last_of("/\\") + 1).c_str()) != nullptr;
}

int64_t heapBytes() {
  HANDLE heaps[64];
  const DWORD count = GetProcessHeaps(64, heaps);
  int64_t total = 0;
  for (DWORD i = 0; i < count && i < 64; ++i) {
    HeapLock(heaps[i]);
    for (PROCESS_HEAP_ENTRY entry{}; HeapWalk(heaps[i], &entry);) {
      if (entry.wFlags & PROCESS_HEAP_ENTRY_BUSY) total += entry.cbData;
    }
    HeapUnlock(heaps[i]);
  }
  return total;
}

int64_t processBytes() {
  PROCESS_MEMORY_COUNTERS counters{};
  if (!K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters)) throw std::runtime_error("cannot measure memory");
  return counters.WorkingSetSize;
}

}  // namespace host

#else

#include <dlfcn.h>
#include <malloc.h>
#include <unistd.h>

#include <fstream>

namespace host {

Module::Module(const std::string &path) : handle_(dlopen(path.c_str(), RTLD_NOW)) {
  if (!handle_) throw std::runtime_error(dlerror());
}

Module::~Module() { dlclose(handle_); }

Module::Address Module::address(const char *name) const {
  void *found = dlsym(handle_, name);
  if (!found) throw std::runtime_error(std::string("the module does not export ") + name);
  return reinterpret_cast<Address>(found);
}

bool Module::isLoaded(const std::string &path) {
  void *handle = dlopen(path.c_str(), RTLD_NOW | RTLD_NOLOAD);
  if (handle) dlclose(handle);
  return handle != nullptr;
}

int64_t heapBytes() {
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<int64_t>(heap.uordblks + heap.hblkhd);
}

int64_t processBytes() {
  int64_t size = 0, resident = 0;
  if (!(std::ifstream("/proc/self/statm") >> size >> resident)) throw std::runtime_error("cannot measure memory");
  return resident * sysconf(_SC_PAGESIZE);
}

}  // namespace host

#endif
