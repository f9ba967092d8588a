// The solver that one writes first, as a baseline for the real one: it plays every chain on a board of letters, deepens
// a move at a time, and remembers the boards that it has lost. It shares no code with the engine, and knows only
// tokens, rockets, bombs, stones, ice, gaps, the usual rewards and the goal `sweep`. Usage: solver-baseline MOVES
// ROW...   Prints {"shortest": N or null, "openings": N, "seconds": S}.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace {

using Grid = std::string;  // row after row
using Grids = std::unordered_set<Grid>;

template <char... Signs>
bool isOneOf(char sign) {
  return ((sign == Signs) || ...);
}

class PlainSolver {
 public:
  PlainSolver(int columns, int rows) : columns_(columns), rows_(rows) {}

  Grids afterAnyMove(const Grid& grid) const {
    Grids results;
    Grids drawn;
    Grid marks(grid.size(), ' ');
    for (int cell = 0; cell < columns_ * rows_; ++cell) link(grid, marks, cell, 0, drawn, results);
    return results;
  }

  bool wins(const Grid& grid, int moves) {
    if (std::ranges::none_of(grid, isToken)) return true;
    if (moves == 0 || lostWith_[grid] >= moves) return false;
    const bool won = std::ranges::any_of(afterAnyMove(grid), [&](const Grid& next) { return wins(next, moves - 1); });
    if (!won) lostWith_[grid] = moves;
    return won;
  }

 private:
  static bool isToken(char sign) { return isOneOf<'r', 'g', 'b', 'y', 'p'>(sign); }
  static bool isBonus(char sign) { return sign == '-' || sign == '*'; }

  // `marks` has an x on each cell of the chain, and an X on its last.
  void link(const Grid& grid, Grid& marks, int cell, char color, Grids& drawn, Grids& results) const {
    const char sign = grid[cell];
    if (marks[cell] != ' ' || !(isBonus(sign) || (color == 0 ? isToken(sign) : sign == color))) return;
    marks[cell] = 'X';
    if (drawn.insert(marks).second) {
      play(grid, marks, cell, results);
      marks[cell] = 'x';
      around(cell, 1, 1, [&](int next) { link(grid, marks, next, isToken(sign) ? sign : color, drawn, results); });
    }
    marks[cell] = ' ';
  }

  template <class Visit>
  void around(int cell, int across, int down, const Visit& visit) const {
    for (int row = std::max(cell / columns_ - down, 0); row <= std::min(cell / columns_ + down, rows_ - 1); ++row) {
      const int last = std::min(cell % columns_ + across, columns_ - 1);
      for (int column = std::max(cell % columns_ - across, 0); column <= last; ++column) visit(row * columns_ + column);
    }
  }

  static void hit(char& sign) { sign = sign == '#' ? '#' : sign == 'S' ? 's' : sign == 'I' ? 'i' : '_'; }

  void play(const Grid& before, const Grid& marks, int last, Grids& results) const {
    Grid grid = before;
    std::vector<int> lit;
    int tokens = 0;
    for (int cell = 0; cell < columns_ * rows_; ++cell) {
      if (marks[cell] == ' ') continue;
      if (isBonus(grid[cell])) lit.push_back(cell);
      tokens += isToken(grid[cell]) ? 1 : 0;
      grid[cell] = '_';
    }
    if (tokens < 3 && lit.empty()) return;

    for (int cell = 0; cell < columns_ * rows_; ++cell) {
      if (!isOneOf<'s', 'S', 'i', 'I'>(grid[cell])) continue;
      bool isKnocked = false;
      const auto look = [&](int side) { isKnocked = isKnocked || (marks[side] != ' ' && isToken(before[side])); };
      around(cell, 1, 0, look);
      around(cell, 0, 1, look);
      if (isKnocked) hit(grid[cell]);
    }
    while (!lit.empty()) {
      const int bonus = lit.back();
      lit.pop_back();
      const bool isRocket = before[bonus] == '-';
      around(bonus, isRocket ? columns_ : 2, isRocket ? 0 : 2, [&](int cell) {
        if (isBonus(grid[cell])) lit.push_back(cell);
        hit(grid[cell]);
      });
    }
    if (tokens >= 5) grid[last] = tokens >= 8 ? '*' : '-';
    drop(grid);
    results.insert(grid);
  }

  void drop(Grid& grid) const {
    for (int column = 0; column < columns_; ++column) {
      int floor = (rows_ - 1) * columns_ + column;
      for (int cell = floor; cell >= 0; cell -= columns_) {
        if (grid[cell] == '_') continue;
        if (isOneOf<'i', 'I', '#'>(grid[cell])) floor = cell;
        std::swap(grid[cell], grid[floor]);
        floor -= columns_;
      }
    }
  }

  int columns_;
  int rows_;
  std::unordered_map<Grid, int> lostWith_;
};

}  // namespace

int main(int count, char** arguments) {
  if (count < 3) return 2;
  const std::vector<std::string> rows(arguments + 2, arguments + count);
  Grid grid;
  for (const std::string& row : rows) grid += row;

  // Processor time, so that a busy machine does not flatter what is compared with this.
  const std::clock_t start = std::clock();
  PlainSolver solver(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()));
  const Grids firsts = solver.afterAnyMove(grid);
  int moves = 0;
  long openings = 0;
  for (; openings == 0 && moves < std::atoi(arguments[1]); ++moves) {
    openings = std::ranges::count_if(firsts, [&](const Grid& next) { return solver.wins(next, moves); });
  }
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  const std::string shortest = openings > 0 ? std::to_string(moves) : "null";
  std::printf("{\"shortest\": %s, \"openings\": %ld, \"seconds\": %.4f}\n", shortest.c_str(), openings, seconds);
}
