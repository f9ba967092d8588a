if(EMSCRIPTEN)
  return()
endif()

find_package(CLI11 2.1 REQUIRED)
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(chainfall ${sources})
set_target_properties(chainfall PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_libraries(chainfall PRIVATE formats bots CLI11::CLI11 Threads::Threads)
# Reading arguments needs no speed, and optimising CLI11 is most of this program's build time.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0
                            COMPILE_DEFINITIONS "CHAINFALL_VERSION=\"${PROJECT_VERSION}\"")

install(TARGETS chainfall)
