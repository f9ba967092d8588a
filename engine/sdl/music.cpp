#include "sdl/music.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include <cstring>

#include "sdl/reader.h"

// SDL2_mixer's own music callback, which a hook replaces. No public header has it; scripts/lib/sdl.sh pins the version.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" void music_mixer(void* unused, Uint8* stream, int bytes);

namespace chainfall::sdl {
namespace {

constexpr int kFadeInMilliseconds = 600;

int decodesPerBuffer(Load load) {
  if (load == Load::MovingPieces) return 0;
  return load == Load::Drawing ? 1 : 4;
}

}  // namespace

bool Music::start(std::string_view ogg) {
  if (stock_) return false;
  file_ = ogg;
  Mix_Music* music = Mix_LoadMUSType_RW(reader(file_), MUS_OGG, 1);
  if (music == nullptr || Mix_FadeInMusic(music, -1, kFadeInMilliseconds) != 0) return false;
  stock_ = std::make_unique<Stock>();
  Mix_HookMusic([](void* self, Uint8* stream, int bytes) { static_cast<Music*>(self)->fill(stream, bytes); }, this);
  return true;
}

void Music::fill(std::uint8_t* stream, int bytes) {
  if (!on_) return;
  const Buffer& next = stock_->take(decodesPerBuffer(load_), [](Buffer& buffer) {
    buffer = {};
    music_mixer(nullptr, reinterpret_cast<Uint8*>(buffer.data()), sizeof(Buffer));
  });
  std::memcpy(stream, next.data(), std::min<std::size_t>(bytes, sizeof(Buffer)));
}

}  // namespace chainfall::sdl
