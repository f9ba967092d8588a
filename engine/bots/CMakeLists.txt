chainfall_library(bots chain twenty48)

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(bots PRIVATE Threads::Threads)
endif()
