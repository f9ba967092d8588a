#include "api/player/audio.h"

#include "api/player/player.h"

using chainfall::api::player;

int cf_open_audio() { return player().mixer.open() ? 1 : 0; }

int cf_add_sound(const char* name, std::uint32_t nameSize, const char* ogg, std::uint32_t oggSize) {
  return player().mixer.add({name, nameSize}, {ogg, oggSize}) ? 1 : 0;
}

void cf_set_music(int on) { player().mixer.setMusic(on != 0); }

void cf_set_sounds(int on) { player().mixer.setSounds(on != 0); }

void cf_play_sound(const char* name, std::uint32_t nameSize) { player().mixer.play({name, nameSize}); }
