# linlab_module(NAME SOURCES...): web/NAME.mjs and web/NAME.wasm in the build folder. The glue
# fetches nothing and generates no code: whoever imports it instantiates the wasm (web/core/wasm.ts).
function(linlab_module name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE fmt json embind)
  linlab_compile(${name})
  set_target_properties(${name} PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/web)
  target_link_options(${name} PRIVATE --no-entry
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm
    -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sASSERTIONS=0 -sTEXTDECODER=2
    -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=4MB -sMAXIMUM_MEMORY=2GB
    # Eigen's temporaries overflow the default stack of 64 kB.
    -sSTACK_SIZE=1MB
    $<IF:$<BOOL:${LINLAB_QUICK}>,-O0,-Oz>)
endfunction()

# The preset wasm-headless builds these, each optimised as a whole program.
function(linlab_headless_module name)
  linlab_module(${name} boundary.cpp headless/small_libc.cpp ${ARGN})
  target_link_libraries(${name} PRIVATE linlab_workbench fast_float)
  # The browser's Math serves libm's few callers; whatever must replay uses core/elementary.hpp.
  target_link_options(${name} PRIVATE -sJS_MATH -sMALLOC=emmalloc -Wl,--wrap=strtod,--wrap=snprintf)
  if(NOT LINLAB_QUICK)
    # Across files, only what gets no larger is inlined. In the order of their names, similar functions
    # are neighbours, which gzip rewards.
    target_link_options(${name} PRIVATE -Wl,-mllvm,-inline-threshold=0,-mllvm,-inlinehint-threshold=20
      --profiling-funcs -sBINARYEN_EXTRA_PASSES=--reorder-functions-by-name)
    add_custom_command(TARGET ${name} POST_BUILD
      COMMAND $ENV{LINLAB_EMSCRIPTEN}/emstrip ${PROJECT_BINARY_DIR}/web/${name}.wasm)
  endif()
endfunction()

linlab_headless_module(linlab-core headless/scenes.cpp headless/generic.cpp headless/presets.cpp)
linlab_headless_module(linlab-grading headless/grading.cpp headless/presets.cpp)
linlab_headless_module(linlab-bench ${PROJECT_SOURCE_DIR}/tests/bench/private_build.cpp)
set_target_properties(linlab-bench PROPERTIES EXCLUDE_FROM_ALL ON)

file(GLOB playground_sources CONFIGURE_DEPENDS playground/*.cpp)
add_library(playground_bindings OBJECT boundary.cpp ${playground_sources})
target_link_libraries(playground_bindings PUBLIC linlab_ui fmt json)
linlab_compile(playground_bindings)
# web/playground/engine.ts makes the context, and registers it through GL.
target_link_options(playground_bindings INTERFACE
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sEXPORTED_RUNTIME_METHODS=GL
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_EXTENSIONS_IN_PREFIXED_FORMAT=0
  -sGL_EMULATE_GLES_VERSION_STRING_FORMAT=0 -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0)

# What only the dialogs and the lessons call.
file(GLOB on_demand_sources CONFIGURE_DEPENDS on_demand/*.cpp)
add_library(linlab_on_demand STATIC ${on_demand_sources})
target_link_libraries(linlab_on_demand PRIVATE linlab_ui fmt json)
linlab_compile(linlab_on_demand)

# Whole archives in a fixed order: each link takes the same copy of an inline function, and runs every initialiser.
function(linlab_link_playground name)
  target_link_libraries(${name} PRIVATE playground_bindings)
  foreach(layer ui view workbench scene data core ${ARGN})
    target_link_libraries(${name} PRIVATE -Wl,--whole-archive $<TARGET_FILE:linlab_${layer}> -Wl,--no-whole-archive)
    add_dependencies(${name} linlab_${layer})
  endforeach()
endfunction()

linlab_module(linlab-playground)
linlab_link_playground(linlab-playground on_demand)

# The shipped playground is linked twice, whole and as a first visit needs it, and split by the difference.
# Functions keep their names until then, and are optimised afterwards.
if(NOT LINLAB_QUICK)
  linlab_module(linlab-first-visit first_visit.cpp)
  linlab_link_playground(linlab-first-visit)
  target_link_options(linlab-first-visit PRIVATE -Wl,--allow-multiple-definition)
  foreach(name linlab-playground linlab-first-visit)
    target_link_options(${name} PRIVATE -O1 --profiling-funcs -Wl,--no-demangle -Wl,-Map=web/${name}.map)
  endforeach()
  set(split ${PROJECT_SOURCE_DIR}/tools/split.mjs)
  add_dependencies(linlab-playground linlab-first-visit)
  set_property(TARGET linlab-playground PROPERTY LINK_DEPENDS ${split} $<TARGET_FILE:linlab-first-visit>)
  add_custom_command(TARGET linlab-playground POST_BUILD
    COMMAND node ${split} WORKING_DIRECTORY ${PROJECT_BINARY_DIR}/web)
endif()
