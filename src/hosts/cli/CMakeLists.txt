find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(linlab ${sources})
target_link_libraries(linlab PRIVATE linlab_workbench fmt json CLI11::CLI11)
target_compile_definitions(linlab PRIVATE LINLAB_VERSION="${PROJECT_VERSION}")
set_target_properties(linlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
linlab_compile(linlab)
