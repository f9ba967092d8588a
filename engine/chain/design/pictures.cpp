#include "chain/design/pictures.h"

#include <algorithm>
#include <cstdlib>

#include "chain/design/motifs.h"
#include "chain/rules/notation.h"

namespace chainfall::chain::generation {
namespace {

constexpr int kMiddle = kMaxColumns / 2;

constexpr std::array<std::string_view, 18> kOrnamentKeys = {
    "mosaic", "tapestry", "emblem", "amulet",  "carpet", "brooch", "pattern", "medallion", "lace",
    "banner", "talisman", "fresco", "pendant", "shawl",  "seal",   "window",  "ornament",  "rosette"};

// How many cells are cut from each side of a row, from the top or bottom row inward.
constexpr std::array<std::string_view, 8> kOrnamentEnds = {"0", "1", "21", "211", "321", "11", "22", "0011"};

// Which band a cell is in, by its distance from the middle column and the middle row, and by its row.
int bandAt(int figure, int across, int down, int row) {
  switch (figure) {
    case 0: return across + down;                       // diamonds
    case 1: return std::max(across, down);              // squares
    case 2: return across + row;                        // gables
    case 3: return kMiddle - across + row;              // chevrons
    case 4: return std::abs(across - down);             // a saltire
    case 5: return std::min(across, down);              // a cross
    default: return std::max(across, down - 1) + down;  // lozenges
  }
}

}  // namespace

Picture pictureOf(const Drawing& drawing, bool mirrored) {
  const int drawn = static_cast<int>(drawing.rows.find(' '));
  const int rows = (static_cast<int>(drawing.rows.size()) + 1) / (drawn + 1);
  Picture picture{drawing.key, Board(kMaxColumns, rows), std::vector<Bitboard>(kColorCount)};
  for (const Cell cell : picture.board.empties()) {
    const int column = mirrored || columnOf(cell) >= drawn ? kMaxColumns - 1 - columnOf(cell) : columnOf(cell);
    const int place = rowOf(cell) * (drawn + 1) + (column < drawn ? column : columnOf(cell));
    const char letter = drawing.rows[place];
    const bool capital = letter >= 'A' && letter <= 'Z';
    const Sign sign = signOf(capital ? static_cast<char>(letter - 'A' + 'a') : letter).value_or(Sign::NoCell);
    picture.board.put(cell, sign);
    if (capital) picture.parts[static_cast<int>(colorOf(sign))] |= Bitboard::of(cell);
  }
  std::erase(picture.parts, Bitboard{});
  return picture;
}

Picture ornament(Random& random) {
  const int rows = random.below(3) == 0 ? 11 : 9;
  Picture picture{oneOf(kOrnamentKeys, random), Board(kMaxColumns, rows), std::vector<Bitboard>(3)};
  const std::string_view top = oneOf(kOrnamentEnds, random);
  const std::string_view bottom = random.below(3) == 0 ? oneOf(kOrnamentEnds, random) : top;
  const bool waist = top.size() < 3 && bottom.size() < 3 && random.below(2) == 0;
  const bool eye = random.below(4) == 0;
  const int figure = random.below(7);
  std::array colors = {Color::Red, Color::Green, Color::Blue, Color::Yellow, Color::Pink};
  random.shuffle(colors);

  const auto cutBy = [](std::string_view end, std::size_t depth) { return depth < end.size() ? end[depth] - '0' : 0; };
  for (const Cell cell : picture.board.empties()) {
    const int row = rowOf(cell);
    const int across = std::abs(columnOf(cell) - kMiddle);
    const int down = std::abs(row - rows / 2);
    const int cut = std::max({cutBy(top, row), cutBy(bottom, rows - 1 - row), waist && down <= 1 ? 1 : 0});
    if (across > kMiddle - cut || (eye && across + down == 0)) {
      picture.board.put(cell, Sign::NoCell);
      continue;
    }
    const int band = bandAt(figure, across, down, row) % 3;
    picture.board.put(cell, tokenOf(colors[band]));
    picture.parts[band] |= Bitboard::of(cell);
  }
  return picture;
}

}  // namespace chainfall::chain::generation
