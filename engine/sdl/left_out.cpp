// Parts of SDL that have no build option and that the game never uses. The linker's --wrap, in api/CMakeLists.txt,
// sends SDL's calls here instead, and their code then drops out of the download.

#include <SDL.h>

namespace {

SDL_AudioSpec* refuseSound(SDL_RWops* source, int closesSource) {
  if (closesSource != 0) SDL_RWclose(source);
  return nullptr;
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker sets these names
extern "C" {

// Every sound is an Ogg.
SDL_AudioSpec* __wrap_SDL_LoadWAV_RW(SDL_RWops* source, int closesSource, SDL_AudioSpec*, Uint8**, Uint32*) {
  return refuseSound(source, closesSource);
}
SDL_AudioSpec* __wrap_Mix_LoadAIFF_RW(SDL_RWops* source, int closesSource, SDL_AudioSpec*, Uint8**, Uint32*) {
  return refuseSound(source, closesSource);
}
SDL_AudioSpec* __wrap_Mix_LoadVOC_RW(SDL_RWops* source, int closesSource, SDL_AudioSpec*, Uint8**, Uint32*) {
  return refuseSound(source, closesSource);
}

// The shell takes all input (SDL would take every key from the window), and CSS sets the cursor.
void __wrap_Emscripten_RegisterEventHandlers(void*) {}
void __wrap_Emscripten_UnregisterEventHandlers(void*) {}
void __wrap_Emscripten_InitMouse() {}
void __wrap_SDL_GestureProcessEvent(SDL_Event*) {}

// Drawing goes through WebGL, never a 2D canvas.
int __wrap_Emscripten_UpdateWindowFramebuffer(void*, SDL_Window*, const SDL_Rect*, int) { return -1; }
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
