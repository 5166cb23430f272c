linlab_layer(data HOT USES core PRIVATE fmt fast_float)

# Only what loops over every cell is worth its size when built for speed.
set_source_files_properties(columns.cpp csv_outline.cpp generators.cpp notices.cpp presets.cpp table.cpp
  PROPERTIES COMPILE_OPTIONS $<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-O1>)
set_source_files_properties(class_distributions.cpp classes.cpp column_reader.cpp csv.cpp regression_distributions.cpp
  text.cpp PROPERTIES COMPILE_OPTIONS $<$<BOOL:${EMSCRIPTEN}>:-Os>)

set(script ${PROJECT_SOURCE_DIR}/tools/presets.py)
file(GLOB own_presets CONFIGURE_DEPENDS presets/*.csv)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${script} ${own_presets})
execute_process(COMMAND ${Python3_EXECUTABLE} ${script} ${PROJECT_BINARY_DIR}/presets COMMAND_ERROR_IS_FATAL ANY)
target_include_directories(linlab_data PRIVATE ${PROJECT_BINARY_DIR}/presets)
if(NOT EMSCRIPTEN)
  set_property(SOURCE presets.cpp PROPERTY COMPILE_DEFINITIONS LINLAB_EMBED_LARGE_PRESETS)
endif()
