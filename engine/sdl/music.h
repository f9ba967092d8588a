#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>

#include "base/read_ahead.h"

namespace chainfall::sdl {

// Mixing runs on the page's main thread; a smaller buffer crackles.
inline constexpr int kBufferFrames = 2048;

// How much else the main thread has to do.
enum class Load { Resting, Drawing, MovingPieces };

// The looping music. Decoding is most of the cost of mixing, so it is done ahead, while the canvas rests.
class Music {
 public:
  // On an open mixer. False if the Ogg file is unreadable, or one is playing already.
  bool start(std::string_view ogg);
  void setOn(bool on) { on_ = on; }
  void setLoad(Load load) { load_ = load; }

 private:
  using Buffer = std::array<std::int16_t, std::size_t{2} * kBufferFrames>;
  // Three seconds, which outlast the biggest blast.
  using Stock = ReadAhead<Buffer, 64>;

  void fill(std::uint8_t* stream, int bytes);

  bool on_ = true;
  Load load_ = Load::Resting;
  std::string file_;
  std::unique_ptr<Stock> stock_;
};

}  // namespace chainfall::sdl
