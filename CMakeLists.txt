cmake_minimum_required(VERSION 3.25)
project(quarterturn LANGUAGES CXX)

option(QUARTERTURN_TESTS "Build the GoogleTest suite" OFF)

if(NOT CMAKE_BUILD_TYPE AND PROJECT_IS_TOP_LEVEL)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS wasm/core/*.cpp)

add_library(quarterturn STATIC ${core_sources})
add_library(quarterturn::core ALIAS quarterturn)
target_include_directories(quarterturn PUBLIC wasm/core)
target_compile_features(quarterturn PUBLIC cxx_std_23)
if(NOT MSVC)
  target_compile_options(quarterturn PRIVATE -Wall -Wextra)
endif()

if(EMSCRIPTEN)
  add_subdirectory(wasm/bindings)
endif()
if(QUARTERTURN_TESTS)
  enable_testing()
  add_subdirectory(tests/core)
endif()
