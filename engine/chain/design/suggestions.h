#pragma once

#include <vector>

#include "chain/design/edits.h"
#include "chain/design/trial.h"

// What to change in a level. Both studies fill in their findings as they go, so that the first can be shown early.
namespace chainfall::chain {

struct Suggestion {
  Level level;  // one edit away
  int rate = 0;
};

// The rates are those of the series' first panelGames(), which had no part in choosing the edits.
struct Suggestions {
  int rate = 0;
  bool onTarget = false;
  std::vector<Suggestion> list;  // the nearest to the target first
};

// Single edits that bring the level nearer to `target` wins in a thousand, by more than chance would: the best of the
// move limit, of each amount, of the colours, their weights and the bonuses, and the best few of the cells. None
// touches what is `kept`.
Work<bool> suggestEdits(Series series, int target, Kept kept, Suggestions& found);

struct CellEffect {
  Cell cell = kNoCell;
  int gain = 0;       // in wins per thousand, once the cell is cleared; 0 unless `real`
  bool real = false;  // chance alone would do as much less than once in 1,000 times
  int games = 0;
};

// What clearing each furnished cell does to the win rate, in rounds of more and more games.
Work<bool> measureCells(Series series, std::vector<CellEffect>& found);
// The most games that it plays.
Count gamesToMeasureCells(const Series& series);

}  // namespace chainfall::chain
