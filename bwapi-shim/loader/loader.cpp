// Defines the functions of quartermaster.h for a Windows bot, in place of the import library.
//
// Windows looks for a DLL's imports beside StarCraft.exe, not beside the bot, and BWAPI says little
// when one is missing. So the first call loads quartermaster.dll from the bot's own folder, and if
// that fails, every call gives QM_ERROR_UNAVAILABLE and qm_last_error() says why.
#ifdef _WIN32

#include <windows.h>

#include <cstdio>
#include <string>

#include "quartermaster.h"
#include "quartermaster/functions.h"

#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Warray-bounds"  // GCC 12 misreads MinGW's NtCurrentTeb
#endif

namespace {

// Plain data, so that it outlives every static object of the bot.
struct Library {
#define QM_POINTER(name, parameters, arguments) qm_status(*name) parameters;
  QM_FUNCTIONS(QM_POINTER)
  const char *(*qm_last_error)();
  bool ready;
  char failure[2048];
} library;

// Whether this thread is inside DllMain, where static objects are made and destroyed. No new thread
// can start until it leaves, so Go, which may be waiting for one, must not be entered.
bool holdsLoaderLock() {
  // The places of TEB.ProcessEnvironmentBlock and PEB.LoaderLock, which not every SDK names.
  constexpr size_t processSlot = 12, lockSlot = sizeof(void *) == 4 ? 40 : 34;
  const void *process = reinterpret_cast<const void *const *>(NtCurrentTeb())[processSlot];
  const CRITICAL_SECTION *lock = static_cast<const CRITICAL_SECTION *const *>(process)[lockSlot];
  return reinterpret_cast<ULONG_PTR>(lock->OwningThread) == GetCurrentThreadId();
}

std::wstring libraryPath() {
  HMODULE bot = nullptr;
  GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                     reinterpret_cast<LPCWSTR>(&library), &bot);
  std::wstring path(32768, L'\0');
  path.resize(GetModuleFileNameW(bot, &path[0], static_cast<DWORD>(path.size())));
  return path.substr(0, path.find_last_of(L"\\/") + 1) + L"quartermaster.dll";
}

std::string utf8(const std::wstring &wide) {
  std::string text(wide.size() * 3, '\0');
  text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), &text[0],
                                  static_cast<int>(text.size()), nullptr, nullptr));
  return text;
}

template <class Function>
bool resolve(HMODULE module, const char *name, Function &function) {
  function = reinterpret_cast<Function>(reinterpret_cast<void (*)()>(GetProcAddress(module, name)));
  return function != nullptr;
}

// Returns what is wrong with the file, or nothing.
std::string loadFrom(const std::wstring &path) {
  if (GetFileAttributesW(path.c_str()) == INVALID_FILE_ATTRIBUTES) return "is missing";

  DWORD hostMode = 0;  // no dialog box: nobody on a ladder would close it
  SetThreadErrorMode(SEM_FAILCRITICALERRORS, &hostMode);
  const HMODULE module = LoadLibraryW(path.c_str());
  const DWORD error = GetLastError();
  SetThreadErrorMode(hostMode, nullptr);
  if (!module) {
    return "is damaged, or is not a " + std::to_string(8 * sizeof(void *)) + "-bit DLL like this bot (Windows error " +
           std::to_string(error) + ")";
  }

  uint32_t (*abiVersion)() = nullptr;
  if (!resolve(module, "qm_abi_version", abiVersion) || !resolve(module, "qm_last_error", library.qm_last_error)) {
    return "is not the Quartermaster library";
  }
  if (abiVersion() != QM_ABI_VERSION) {
    return "has interface version " + std::to_string(abiVersion()) + ", but this bot was built for version " +
           std::to_string(QM_ABI_VERSION);
  }
#define QM_RESOLVE(name, parameters, arguments) \
  if (!resolve(module, #name, library.name)) return "is older than this bot's headers: it lacks " #name;
  QM_FUNCTIONS(QM_RESOLVE)
  return {};
}

BOOL CALLBACK load(PINIT_ONCE, PVOID, PVOID *) {
  const std::wstring path = libraryPath();
  const std::string problem = loadFrom(path);
  library.ready = problem.empty();
  if (!library.ready) {
    std::snprintf(library.failure, sizeof library.failure,
                  "%s %s. Put the quartermaster.dll of release " QM_VERSION " in the same folder as the bot.",
                  utf8(path).c_str(), problem.c_str());
  }
  return TRUE;
}

bool available() {
  static INIT_ONCE once = INIT_ONCE_STATIC_INIT;
  return !holdsLoaderLock() && InitOnceExecuteOnce(&once, load, nullptr, nullptr) && library.ready;
}

template <class Function, class... Arguments>
qm_status call(Function &function, Arguments... arguments) {
  return available() ? function(arguments...) : QM_ERROR_UNAVAILABLE;
}

// A bot's singletons are destroyed inside DllMain. Their handles are freed by a thread that starts
// afterwards, and so runs only the library's code: the bot's is gone by then. The thread ends on
// returning, which makes its calling convention moot.
qm_status call(decltype(library.qm_destroy) &function, qm_handle handle) {
  if (available()) return function(handle);
  if (!library.ready || &function != &library.qm_destroy) return QM_ERROR_UNAVAILABLE;
  const auto start = reinterpret_cast<LPTHREAD_START_ROUTINE>(reinterpret_cast<void (*)()>(function));
  const HANDLE thread = CreateThread(nullptr, 0, start, reinterpret_cast<void *>(UINT_PTR{handle}), 0, nullptr);
  return thread && CloseHandle(thread) ? QM_OK : QM_ERROR_UNAVAILABLE;
}

}  // namespace

#define QM_EXPAND(...) __VA_ARGS__
#define QM_FORWARD(name, parameters, arguments) \
  qm_status name parameters { return call(library.name, QM_EXPAND arguments); }
QM_FUNCTIONS(QM_FORWARD)

uint32_t qm_abi_version() { return available() ? QM_ABI_VERSION : 0; }

const char *qm_last_error() {
  if (holdsLoaderLock()) {
    return "Quartermaster was called from DllMain or for a static object, where Windows would deadlock. "
           "Make the first call in onStart.";
  }
  return available() ? library.qm_last_error() : library.failure;
}

#endif
