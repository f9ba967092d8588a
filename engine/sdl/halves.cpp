// SDL starts any subsystem through one function, which would bring audio into the module that only draws, and video
// into the one that only plays. Each module's link wraps the half that it lacks with this one
// (engine/api/CMakeLists.txt).

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the names are the linker's.
extern "C" {
int __wrap_SDL_AudioInit(const char* /*driver*/) { return -1; }
void __wrap_SDL_AudioQuit() {}
int __wrap_SDL_VideoInit(const char* /*driver*/) { return -1; }
void __wrap_SDL_VideoQuit() {}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
