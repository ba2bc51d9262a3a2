# Installs a package that can be moved anywhere. `make dist` is this, once for each platform.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(shim_dir "${CMAKE_INSTALL_DATADIR}/quartermaster/bwapi-shim")
set(licence_dir "${CMAKE_INSTALL_DATADIR}/quartermaster/licences")
set(config_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Quartermaster")
cmake_path(GET library FILENAME library_name)
if(WIN32)
  set(library_dir "${CMAKE_INSTALL_BINDIR}")
  install(FILES "${import_library}" TYPE LIB)
else()
  set(library_dir "${CMAKE_INSTALL_LIBDIR}")
endif()

install(PROGRAMS "${library}" DESTINATION "${library_dir}")
install(DIRECTORY include/ TYPE INCLUDE)
install(DIRECTORY examples/ DESTINATION "${CMAKE_INSTALL_DATADIR}/quartermaster/examples")
file(GLOB flatbuffers_headers "${flatbuffers_dir}/include/flatbuffers/*.h")
install(FILES ${flatbuffers_headers} DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/flatbuffers")
install(DIRECTORY bwapi-shim/ DESTINATION "${shim_dir}" PATTERN test EXCLUDE PATTERN tests EXCLUDE)

# The library and qm hold Go's runtime and some modules, whose licences must travel with them.
install(FILES LICENSE DESTINATION "${licence_dir}")
execute_process(COMMAND ${go} list -deps -f "{{with .Module}}{{.Dir}}{{else}}{{.Root}}{{end}}" ./capi ./cmd/qm
  OUTPUT_VARIABLE modules OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" ";" modules "${modules}")
list(REMOVE_DUPLICATES modules)
foreach(module IN LISTS modules)
  file(TO_CMAKE_PATH "${module}" module)
  cmake_path(GET module FILENAME name)
  if(NOT module STREQUAL PROJECT_SOURCE_DIR)
    file(GLOB licences "${module}/LICENSE*" "${module}/License*")
    install(FILES ${licences} DESTINATION "${licence_dir}/${name}")
  endif()
endforeach()

configure_package_config_file(cmake/QuartermasterConfig.cmake.in QuartermasterConfig.cmake
  INSTALL_DESTINATION "${config_dir}"
  PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR library_dir shim_dir)
write_basic_package_version_file(QuartermasterConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/QuartermasterTargets.cmake
  "${PROJECT_BINARY_DIR}/QuartermasterConfig.cmake" "${PROJECT_BINARY_DIR}/QuartermasterConfigVersion.cmake"
  DESTINATION "${config_dir}")

set(pc_dir "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig")
file(RELATIVE_PATH include_from_pc "${pc_dir}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
file(RELATIVE_PATH shim_from_pc "${pc_dir}" "${CMAKE_INSTALL_FULL_DATADIR}/quartermaster/bwapi-shim")
configure_file(cmake/quartermaster.pc.in quartermaster.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/quartermaster.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
