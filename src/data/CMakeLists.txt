linlab_layer(data HOT USES core PRIVATE fmt fast_float)

# These are hardly slower when built for size.
linlab_wasm_level(-Oz class_distributions.cpp classes.cpp columns.cpp csv.cpp csv_outline.cpp generators.cpp
  notices.cpp presets.cpp regression_distributions.cpp table.cpp text.cpp words.cpp)

set(script ${PROJECT_SOURCE_DIR}/tools/presets.py)
file(GLOB own_presets CONFIGURE_DEPENDS presets/*.csv)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${script} ${own_presets})
execute_process(COMMAND ${Python3_EXECUTABLE} ${script} ${PROJECT_BINARY_DIR}/presets COMMAND_ERROR_IS_FATAL ANY)
target_include_directories(linlab_data PRIVATE ${PROJECT_BINARY_DIR}/presets)
if(NOT EMSCRIPTEN)
  set_property(SOURCE presets.cpp PROPERTY COMPILE_DEFINITIONS LINLAB_EMBED_LARGE_PRESETS)
endif()
