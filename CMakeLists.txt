cmake_minimum_required(VERSION 3.22)
project(Chainfall VERSION 2.0.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(CHAINFALL_SANITIZE "Build with ASan and UBSan" OFF)
option(BUILD_TESTING "Build the native tests" ON)

include(engine/targets.cmake)

foreach(folder base json scene sdl chain twenty48 api cli)
  add_subdirectory(engine/${folder})
endforeach()

if(BUILD_TESTING AND NOT EMSCRIPTEN)
  enable_testing()
  add_subdirectory(tests)
endif()
