# Built for the browser alone, against the libraries that scripts/lib/sdl.sh leaves in CHAINFALL_SDL.
if(NOT EMSCRIPTEN)
  return()
endif()

chainfall_library(sdl scene)
# In one unit with the screen, it would bring the scripts of SDL's audio into the player: the linker drops only code.
set_source_files_properties(mixer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(sdl SYSTEM PUBLIC "${CHAINFALL_SDL}/include/SDL2")
foreach(library SDL2_image SDL2_mixer SDL2)
  target_link_libraries(sdl PUBLIC "${CHAINFALL_SDL}/lib/lib${library}.a")
endforeach()
