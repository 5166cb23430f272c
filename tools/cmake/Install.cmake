# What `cmake --install` gives: the two programs, and the library for `find_package(linlab)`.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# The programs keep finding the shared libraries that they were built with.
set_target_properties(linlab linlab-desktop PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS linlab linlab-desktop)

set(headers ${CMAKE_INSTALL_INCLUDEDIR}/linlab)
foreach(layer core data scene workbench)
  install(TARGETS linlab_${layer} EXPORT linlab INCLUDES DESTINATION ${headers})
endforeach()

# The headers of docs/packages.md, and all that they include.
set(pending core/error.hpp scene/json.hpp workbench/generic.hpp workbench/report.hpp)
while(pending)
  list(POP_FRONT pending header)
  list(APPEND installed ${header})
  cmake_path(GET header PARENT_PATH folder)
  install(FILES src/${header} DESTINATION ${headers}/${folder})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/${header})
  file(STRINGS src/${header} included REGEX "^#include \"")
  list(TRANSFORM included REPLACE "^#include \"(.*)\"" "\\1")
  list(APPEND pending ${included})
  list(REMOVE_ITEM pending ${installed})
endwhile()

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/linlab)
install(EXPORT linlab NAMESPACE linlab:: FILE linlab-targets.cmake DESTINATION ${package})
configure_file(tools/cmake/linlab-config.cmake.in linlab-config.cmake @ONLY)
write_basic_package_version_file(linlab-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/linlab-config.cmake ${PROJECT_BINARY_DIR}/linlab-config-version.cmake
  DESTINATION ${package})
install(FILES LICENSE THIRD_PARTY_NOTICES.md TYPE DOC)
