find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(linlab ${sources} ../input.cpp)
target_link_libraries(linlab PRIVATE linlab_workbench fmt json CLI11::CLI11)
target_compile_definitions(linlab PRIVATE LINLAB_VERSION="${PROJECT_VERSION}")
set_target_properties(linlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
linlab_compile(linlab)

# `linlab grade` knows Linlab's own lessons by name.
file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lessons/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lessons})
foreach(lesson ${lessons})
  cmake_path(GET lesson STEM name)
  file(READ ${lesson} text)
  string(APPEND entries "{\"${name}\", R\"json(${text})json\"},\n")
endforeach()
file(CONFIGURE OUTPUT lesson_files.inc CONTENT "@entries@" @ONLY)
target_include_directories(linlab PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
