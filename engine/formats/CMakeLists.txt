chainfall_library(formats chain nlohmann_json::nlohmann_json)
if(TARGET twenty48)
  target_link_libraries(formats PUBLIC twenty48)
endif()
if(EMSCRIPTEN)
  # Reading a level is never the slow part, and this code is in the game's first download.
  target_compile_options(formats PRIVATE -Oz)
endif()
