// Makes the Go runtime a good guest in a Windows process. The __wrap_ functions stand in for the
// system's, for this DLL alone; host_windows.go lists them for the linker.
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <string.h>

// Go's threads cannot be stopped, so the DLL must outlive a bot that BWAPI frees after each match.
__attribute__((constructor)) static void pin(void) {
    static const WCHAR in_this_module;
    HMODULE self;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, &in_this_module, &self);
}

// Go aborts without ProcessPrng in bcryptprimitives.dll, which Wine lacks before 8.13.
// The much older RtlGenRandom, exported as SystemFunction036, does the same job.
HMODULE WINAPI __wrap_LoadLibraryExW(LPCWSTR name, HANDLE file, DWORD flags) {
    HMODULE module = LoadLibraryExW(name, file, flags);
    if (!module && _wcsicmp(name, L"bcryptprimitives.dll") == 0) {
        return LoadLibraryExW(L"advapi32.dll", file, flags);
    }
    return module;
}

FARPROC WINAPI __wrap_GetProcAddress(HMODULE module, LPCSTR name) {
    FARPROC function = GetProcAddress(module, name);
    if (!function && !IS_INTRESOURCE(name) && strcmp(name, "ProcessPrng") == 0) {
        return GetProcAddress(LoadLibraryW(L"advapi32.dll"), "SystemFunction036");
    }
    return function;
}

// The crash handler, which is BWAPI's crash logger, and the other settings of the whole process
// stay the host's. In a library, Go's own handler would only pass the exception on.
LPTOP_LEVEL_EXCEPTION_FILTER WINAPI __wrap_SetUnhandledExceptionFilter(LPTOP_LEVEL_EXCEPTION_FILTER filter) {
    (void)filter;
    return NULL;
}

UINT WINAPI __wrap_SetErrorMode(UINT mode) { return mode; }

HRESULT WINAPI __wrap_WerSetFlags(DWORD flags) {
    (void)flags;
    return S_OK;
}

BOOL WINAPI __wrap_SetProcessPriorityBoost(HANDLE process, BOOL disable) {
    (void)process;
    (void)disable;
    return TRUE;
}
