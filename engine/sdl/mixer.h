#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sdl/music.h"

struct Mix_Chunk;

namespace chainfall::sdl {

// The music and the sound effects, through SDL2_mixer. Until it is open, or a file has come, it is simply silent.
class Mixer {
 public:
  bool open();
  // An Ogg file. The one named "music" loops and is decoded bit by bit; any other is decoded now.
  bool add(std::string_view name, std::string_view ogg);
  void setMusic(bool on) { music_.setOn(on); }
  void setLoad(Load load) { music_.setLoad(load); }
  void setSounds(bool on);
  void play(std::string_view name);

 private:
  struct Sound {
    std::string name;
    Mix_Chunk* chunk;
    std::uint64_t startedAt = 0;  // milliseconds
  };

  bool open_ = false;
  bool soundsOn_ = true;
  Music music_;
  std::vector<Sound> sounds_;
};

}  // namespace chainfall::sdl
