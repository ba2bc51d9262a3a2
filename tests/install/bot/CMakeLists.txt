cmake_minimum_required(VERSION 3.20)
project(Bot C CXX)

if(QUARTERMASTER_URL)
  include(FetchContent)
  FetchContent_Declare(Quartermaster GIT_REPOSITORY "${QUARTERMASTER_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(Quartermaster)
elseif(QUARTERMASTER_CLONE)
  add_subdirectory("${QUARTERMASTER_CLONE}" quartermaster EXCLUDE_FROM_ALL)
else()
  find_package(Quartermaster 0.1 REQUIRED)
endif()

add_executable(planner planner.cpp)
target_link_libraries(planner PRIVATE Quartermaster::quartermaster)

add_executable(plain plain.c)
target_link_libraries(plain PRIVATE Quartermaster::c)

# The stand-in for BWAPI takes its facts from Quartermaster.
add_library(BWAPI INTERFACE)
target_sources(BWAPI INTERFACE standin/library.cpp)
target_include_directories(BWAPI INTERFACE standin/include)

add_library(bot MODULE example/module.cpp)
target_link_libraries(bot PRIVATE Quartermaster::shim BWAPI)
set_target_properties(bot PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY AI)
target_compile_options(bot PRIVATE -fno-gnu-unique) # the host checks that it unloads
quartermaster_deploy(bot)

if(WIN32)
  # In the module's folder, it shares the module's library, and so can watch its memory.
  file(GLOB host_sources host/*.cpp standin/game/*.cpp)
  add_executable(host ${host_sources})
  target_link_libraries(host PRIVATE Quartermaster::quartermaster BWAPI)
  set_target_properties(host PROPERTIES RUNTIME_OUTPUT_DIRECTORY AI)
endif()
