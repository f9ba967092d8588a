#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/random.h"

namespace chainfall {

// What the page may want to react to. Bits, as cf_take_notices reports them.
enum class Notice : std::uint32_t {
  Moved = 1,      // the game changed: save it now, before it is animated
  Linked = 2,     // the chain being drawn changed
  Tallied = 4,    // a number on the HUD changed
  Blasted = 8,    // a bonus went off
  Shuffled = 16,  // the tokens began to shuffle
  Cascade = 32,   // the move just made sets off several bonuses
  Threw = 64,     // the foe let go of its missiles
};

// What outlives a scene: the player's wishes, and what is waiting to be heard.
struct Stage {
  bool reducedMotion = false;
  Random random{0, Stream::Effects};
  std::vector<std::string> sounds;  // files of web/assets/audio/, without the extension
  std::uint32_t notices = 0;

  void play(const std::string& sound) { sounds.push_back(sound); }
  void play(const std::string& series, int index);  // ("link", 3) plays link-3
  void notify(Notice notice) { notices |= static_cast<std::uint32_t>(notice); }
  float between(float least, float most);
};

}  // namespace chainfall
