# How the folders of src/ become targets.

# A fused multiply-add rounds differently, and a run must replay bit for bit on every platform.
add_compile_options(-ffp-contract=off -ffunction-sections -fdata-sections)
if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fwasm-exceptions)
  add_link_options(-msimd128 -fwasm-exceptions -Wno-version-check)
endif()

# linlab_compile(TARGET [HOT]): HOT code loops over rows and is built for speed, the rest for size.
function(linlab_compile target)
  cmake_parse_arguments(arg "HOT" "" "" ${ARGN})
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Werror
    -Wno-missing-designated-field-initializers -Wno-missing-field-initializers)
  if(arg_HOT)
    target_compile_options(${target} PRIVATE $<IF:$<BOOL:${EMSCRIPTEN}>,-Os,-O2>)
  elseif(LINLAB_QUICK)
    target_compile_options(${target} PRIVATE -O0)
    set(headers <algorithm> <array> <cmath> <functional> <map> <memory> <optional> <ranges> <span>
      <stdexcept> <string> <variant> <vector> <fmt/format.h>)
    target_precompile_headers(${target} PRIVATE ${headers})
    # ccache reads this in place of the precompiled header, whose bytes differ from clone to clone.
    file(CONFIGURE OUTPUT CMakeFiles/${target}.dir/cmake_pch.hxx.pch.sum CONTENT "$ENV{LINLAB_TOOLS} ${headers}")
  else()
    target_compile_options(${target} PRIVATE -Oz)
  endif()
endfunction()

# linlab_layer(NAME [HOT] [USES layers...] [PRIVATE libraries...]): every .cpp below this folder.
function(linlab_layer name)
  cmake_parse_arguments(arg "HOT" "" "USES;PRIVATE" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(linlab_${name} STATIC ${sources})
  target_include_directories(linlab_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
  list(TRANSFORM arg_USES PREPEND linlab_)
  target_link_libraries(linlab_${name} PUBLIC ${arg_USES})
  foreach(library ${arg_PRIVATE})
    target_link_libraries(linlab_${name} PRIVATE $<BUILD_LOCAL_INTERFACE:${library}>)
  endforeach()
  if(arg_HOT)
    linlab_compile(linlab_${name} HOT)
  else()
    linlab_compile(linlab_${name})
  endif()
endfunction()

# linlab_wasm_level(LEVEL FILE...): in wasm, where each kilobyte is downloaded, these get this -O level.
function(linlab_wasm_level level)
  if(EMSCRIPTEN AND NOT LINLAB_QUICK)
    set_property(SOURCE ${ARGN} APPEND PROPERTY COMPILE_OPTIONS ${level})
  endif()
endfunction()

# linlab_omit_cleanup(TARGET): in the shipped wasm, files that neither throw nor catch get no code that
# runs destructors for a passing exception. It is a fifth of their size, and only bad_alloc passes.
function(linlab_omit_cleanup target)
  if(NOT EMSCRIPTEN OR LINLAB_QUICK)
    return()
  endif()
  get_target_property(sources ${target} SOURCES)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
  foreach(source ${sources})
    file(STRINGS ${source} handling REGEX "catch \\(|throw[ ;]")
    if(NOT handling)
      set_property(SOURCE ${source} APPEND PROPERTY COMPILE_OPTIONS -fignore-exceptions)
    endif()
  endforeach()
endfunction()
