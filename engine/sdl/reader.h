#pragma once

#include <SDL.h>

#include <string_view>

namespace chainfall::sdl {

// SDL's stream over bytes, which must outlive it.
inline SDL_RWops* reader(std::string_view bytes) {
  return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

}  // namespace chainfall::sdl
