cmake_minimum_required(VERSION 3.28)
project(linlab VERSION 1.0.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(LINLAB_QUICK "Compile and link quickly, at the cost of size and speed" OFF)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/tools/cmake)
include(Layers)
include(Dependencies)

# Each layer includes only those before it.
foreach(layer core data scene workbench view ui hosts)
  add_subdirectory(src/${layer})
endforeach()

if(NOT EMSCRIPTEN)
  include(Install)
  add_subdirectory(tests)
endif()
