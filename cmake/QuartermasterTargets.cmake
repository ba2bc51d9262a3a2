# The targets that a bot links, alike from source and from an installed package. Reads
# Quartermaster_INCLUDE_DIRS, _SHIM_DIR, _LIBRARY and _IMPORT_LIBRARY.

if(TARGET Quartermaster::quartermaster)
  return()
endif()

# Quartermaster::c links the library directly.
add_library(Quartermaster::c SHARED IMPORTED GLOBAL)
set_target_properties(Quartermaster::c PROPERTIES
  IMPORTED_LOCATION "${Quartermaster_LIBRARY}"
  IMPORTED_SONAME libquartermaster.so
  IMPORTED_IMPLIB "${Quartermaster_IMPORT_LIBRARY}"
  INTERFACE_INCLUDE_DIRECTORIES "${Quartermaster_INCLUDE_DIRS}")

# Quartermaster::quartermaster is for C++. On Windows it finds the DLL in the bot's own folder.
add_library(Quartermaster::quartermaster INTERFACE IMPORTED GLOBAL)
target_compile_features(Quartermaster::quartermaster INTERFACE cxx_std_17)
if(WIN32)
  target_include_directories(Quartermaster::quartermaster INTERFACE ${Quartermaster_INCLUDE_DIRS})
  target_sources(Quartermaster::quartermaster INTERFACE "${Quartermaster_SHIM_DIR}/loader/loader.cpp")
else()
  target_link_libraries(Quartermaster::quartermaster INTERFACE Quartermaster::c)
endif()

# Quartermaster::shim is compiled as part of the bot, and so against the bot's own BWAPI.
add_library(Quartermaster::shim INTERFACE IMPORTED GLOBAL)
target_sources(Quartermaster::shim INTERFACE "${Quartermaster_SHIM_DIR}/quartermaster_shim.cpp")
target_include_directories(Quartermaster::shim INTERFACE "${Quartermaster_SHIM_DIR}/include")
target_link_libraries(Quartermaster::shim INTERFACE Quartermaster::quartermaster)

# Copies the library beside a bot at each build, so that the folder can be moved as it is.
cmake_policy(SET CMP0112 NEW) # naming the bot's folder must not make the copy wait for the bot
function(quartermaster_deploy bot)
  get_target_property(library Quartermaster::c IMPORTED_LOCATION)
  add_custom_target(${bot}_quartermaster
    COMMAND "${CMAKE_COMMAND}" -E make_directory "$<TARGET_FILE_DIR:${bot}>"
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${library}" "$<TARGET_FILE_DIR:${bot}>"
    VERBATIM)
  add_dependencies(${bot}_quartermaster Quartermaster::c)
  add_dependencies(${bot} ${bot}_quartermaster)
  set_property(TARGET ${bot} APPEND PROPERTY BUILD_RPATH "$ORIGIN")
endfunction()
