cmake_minimum_required(VERSION 3.20)

file(STRINGS include/quartermaster.h version REGEX "^#define QM_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(Quartermaster VERSION ${version} LANGUAGES C)

include(cmake/GoLibrary.cmake)

set(Quartermaster_INCLUDE_DIRS "${PROJECT_SOURCE_DIR}/include" "${flatbuffers_dir}/include")
set(Quartermaster_SHIM_DIR "${PROJECT_SOURCE_DIR}/bwapi-shim")
set(Quartermaster_LIBRARY "${library}")
set(Quartermaster_IMPORT_LIBRARY "${import_library}")
include(cmake/QuartermasterTargets.cmake)
add_dependencies(Quartermaster::c quartermaster_library)
add_dependencies(Quartermaster::quartermaster quartermaster_library)

# A bot that only embeds the project does not want it in its own install.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(QUARTERMASTER_INSTALL "Give Quartermaster install rules" ${top_level})
if(QUARTERMASTER_INSTALL)
  include(cmake/Install.cmake)
endif()
