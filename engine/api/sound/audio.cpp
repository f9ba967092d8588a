#include "api/sound/audio.h"

#include "sdl/mixer.h"

namespace {

chainfall::sdl::Mixer& mixer() {
  static chainfall::sdl::Mixer instance;
  return instance;
}

}  // namespace

int cf_open_audio() { return mixer().open() ? 1 : 0; }

int cf_add_sound(const char* name, std::uint32_t nameSize, const char* ogg, std::uint32_t oggSize) {
  return mixer().add({name, nameSize}, {ogg, oggSize}) ? 1 : 0;
}

void cf_set_music(int on) { mixer().setMusic(on != 0); }

void cf_set_sounds(int on) { mixer().setSounds(on != 0); }

void cf_play_sound(const char* name, std::uint32_t nameSize) { mixer().play({name, nameSize}); }
