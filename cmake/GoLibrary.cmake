# Builds the engine with Go, for the platform that CMake is building for.
# Sets library, import_library, flatbuffers_dir and go.

find_program(QUARTERMASTER_GO go DOC "The Go compiler")
if(NOT QUARTERMASTER_GO)
  message(FATAL_ERROR "Building Quartermaster from source needs Go. Install it, set QUARTERMASTER_GO, "
    "or use a prebuilt package with find_package(Quartermaster).")
endif()

if(NOT WIN32 AND NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  message(FATAL_ERROR "Quartermaster builds for Windows and Linux, not for ${CMAKE_SYSTEM_NAME}.")
endif()

set(go_environment CGO_ENABLED=1 GOWORK=off)
if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND (WIN32 OR CMAKE_SYSTEM_PROCESSOR MATCHES "86"))
  list(APPEND go_environment GOARCH=386)
  set(mingw i686-w64-mingw32-gcc)
  set(machine i386)
elseif(WIN32)
  list(APPEND go_environment GOARCH=amd64)
  set(mingw x86_64-w64-mingw32-gcc)
  set(machine i386:x86-64)
endif()

# cgo cannot drive MSVC, so beside it the DLL is built with MinGW.
if(MSVC OR CMAKE_C_SIMULATE_ID STREQUAL MSVC)
  find_program(QUARTERMASTER_CC ${mingw} DOC "The C compiler for cgo")
  if(NOT QUARTERMASTER_CC)
    message(FATAL_ERROR "Building Quartermaster from source beside MSVC needs MinGW's ${mingw}. Install it, "
      "set QUARTERMASTER_CC, or use a prebuilt package with find_package(Quartermaster).")
  endif()
elseif(NOT QUARTERMASTER_CC)
  set(QUARTERMASTER_CC "${CMAKE_C_COMPILER}")
endif()
list(APPEND go_environment "CC='${QUARTERMASTER_CC}'")

set(link_flags "-s -w -X runtime.godebugDefault=invalidptr=0") # mk/library.mk explains the flags
if(WIN32)
  list(APPEND go_environment GOOS=windows)
  set(library "${PROJECT_BINARY_DIR}/quartermaster.dll")
else()
  set(library "${PROJECT_BINARY_DIR}/libquartermaster.so")
  string(APPEND link_flags
    " -extldflags '\"-Wl,-soname,libquartermaster.so,--version-script=${PROJECT_SOURCE_DIR}/capi/exports.map\"'")
endif()
set(go "${CMAKE_COMMAND}" -E env ${go_environment} "${QUARTERMASTER_GO}" -C "${PROJECT_SOURCE_DIR}")

execute_process(COMMAND ${go} mod download -json github.com/google/flatbuffers
  OUTPUT_VARIABLE module COMMAND_ERROR_IS_FATAL ANY)
string(JSON flatbuffers_dir GET "${module}" Dir)
file(TO_CMAKE_PATH "${flatbuffers_dir}" flatbuffers_dir)

file(GLOB_RECURSE go_sources CONFIGURE_DEPENDS core/* capi/* include/*.h)
add_custom_command(OUTPUT "${library}"
  COMMAND ${go} build -buildmode=c-shared -buildvcs=false -trimpath "-ldflags=${link_flags}" -o "${library}" ./capi
  COMMAND "${CMAKE_COMMAND}" -E touch "${library}"
  DEPENDS go.mod go.sum ${go_sources}
  COMMENT "Building Quartermaster with Go"
  VERBATIM)

set(import_library "")
if(WIN32)
  set(import_library "${PROJECT_BINARY_DIR}/quartermaster.lib")
  set(exports "${PROJECT_BINARY_DIR}/quartermaster.def")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/quartermaster.h)
  file(READ include/quartermaster.h header)
  string(REGEX MATCHALL "\nQM_API [^(]+" functions "${header}")
  list(TRANSFORM functions REPLACE ".*[ *]" "")
  list(JOIN functions "\n" functions)
  file(CONFIGURE OUTPUT "${exports}" CONTENT "LIBRARY quartermaster.dll\nEXPORTS\n${functions}\n")
  if(MSVC)
    set(make_import_library "${CMAKE_AR}" /nologo "/machine:${CMAKE_C_COMPILER_ARCHITECTURE_ID}"
      "/def:${exports}" "/out:${import_library}")
  else()
    # What GNU's dlltool writes suits MinGW, but MSVC's /SAFESEH refuses it.
    find_program(QUARTERMASTER_DLLTOOL NAMES llvm-dlltool "${CMAKE_DLLTOOL}" dlltool REQUIRED)
    set(make_import_library "${QUARTERMASTER_DLLTOOL}" -m ${machine} -d "${exports}" -l "${import_library}")
  endif()
  add_custom_command(OUTPUT "${import_library}" COMMAND ${make_import_library} DEPENDS "${exports}" VERBATIM)
endif()

add_custom_target(quartermaster_library ALL DEPENDS "${library}" ${import_library})
