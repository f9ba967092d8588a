// SDL starts any subsystem through one function, which would bring audio into the module that only draws, and video
// into the one that only plays. Each module's link wraps the half that it lacks with this one
// (engine/api/CMakeLists.txt).

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the names are the linker's.
extern "C" {
int __wrap_SDL_AudioInit(const char* /*driver*/) { return -1; }
void __wrap_SDL_AudioQuit() {}
int __wrap_SDL_VideoInit(const char* /*driver*/) { return -1; }
void __wrap_SDL_VideoQuit() {}

// These would bring Emscripten's scripts for full screen and for a main loop, and the page uses neither.
int __wrap_emscripten_request_fullscreen_strategy(const char* /*target*/, bool /*defers*/, const void* /*strategy*/) {
  return -1;
}
int __wrap_emscripten_exit_fullscreen() { return -1; }
// It succeeds, or SDL would keep the frames' pace by waiting.
unsigned __wrap_eglSwapInterval(void* /*display*/, int /*interval*/) { return 1; }
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
