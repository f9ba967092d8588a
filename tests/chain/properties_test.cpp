#include <gtest/gtest.h>

#include <functional>

#include "chain/fall.h"
#include "support/boards.h"

namespace chainfall::chain {
namespace {

void forRandomMoves(const std::function<void(const Game&, const Move&)>& check) {
  Random random(2024, Stream::Seeds);
  int moves = 0;
  for (int index = 0; index < 400 && !::testing::Test::HasFailure(); ++index) {
    const Level level = randomLevel(random);
    for (Game game(level, random.next()); game.status() == Status::Playing; ++moves) {
      const Move move = randomMove(game.board(), random);
      SCOPED_TRACE(::testing::PrintToString(game.board()) + "\n" + moveText(move));
      check(game, move);
      game.play(move);
    }
  }
  EXPECT_GT(moves, 3000);
}

void applyTravel(Board& board, const Event& event) {
  if (event.kind == Event::Kind::Travelled) {
    EXPECT_EQ(board.at(event.path.front()), event.sign);
    board.put(event.path.front(), Sign::Empty);
  }
  for (std::size_t step = 0; step < event.path.size(); ++step) {
    EXPECT_EQ(board.at(event.path[step]), Sign::Empty) << "a path must be clear";
    EXPECT_TRUE(step == 0 || touches(event.path[step - 1], event.path[step]));
  }
  EXPECT_EQ(event.path.back(), event.cell);
  board.put(event.cell, event.sign);
}

void applyEvent(Board& board, const Event& event) {
  const Board before = board;
  switch (event.kind) {
    case Event::Kind::Destroyed:
    case Event::Kind::Fired:
    case Event::Kind::Hit:
      EXPECT_EQ(board.at(event.cell), event.sign);
      board.put(event.cell, weakened(event.sign));
      break;
    case Event::Kind::Created:
    case Event::Kind::Recolored: board.put(event.cell, event.sign); break;
    case Event::Kind::Travelled:
    case Event::Kind::Entered: applyTravel(board, event); break;
    case Event::Kind::Shuffled:
      for (std::size_t index = 0; index < event.path.size(); ++index) {
        board.put(event.targets[index], before.at(event.path[index]));
      }
      break;
  }
}

TEST(EventLog, RebuildsTheBoardAndTheScore) {
  forRandomMoves([](Game game, const Move& move) {
    Board board = game.board();
    int score = game.score();
    EventLog log;
    game.play(move, &log);
    for (const Event& event : log) {
      applyEvent(board, event);
      score += event.points;
    }
    EXPECT_EQ(board, game.board());
    EXPECT_EQ(score, game.score());
  });
}

TEST(EventLog, ChangesNoResult) {
  forRandomMoves([](const Game& game, const Move& move) {
    Game logged = game;
    Game silent = game;
    EventLog log;
    logged.play(move, &log);
    silent.play(move);
    EXPECT_EQ(logged.position(), silent.position());
  });
}

TEST(Game, KeepsItsFlowCurrentAndAlwaysHasAMove) {
  forRandomMoves([](Game game, const Move& move) {
    game.play(move);
    EXPECT_EQ(game.flow(), flowOf(game.board()));
    EXPECT_TRUE(game.status() != Status::Playing || hasLegalMove(game.board()));
  });
}

Board boardWithHoles(Random& random) {
  Board board = Game(randomLevel(random), 1).board();
  const int holes = random.below(100);
  for (const Cell cell : board.pieces()) {
    if (random.below(100) < holes) board.put(cell, Sign::Empty);
  }
  return board;
}

TEST(Fall, FillsEverySuppliedCellConservesPiecesAndSettles) {
  Random random(7, Stream::Seeds);
  for (int index = 0; index < 3000 && !HasFailure(); ++index) {
    const Board before = boardWithHoles(random);
    SCOPED_TRACE(::testing::PrintToString(before));
    const Flow flow = flowOf(before);
    Board board = before;
    fall(board, flow, {Color::Pink}, random);

    EXPECT_TRUE((board.empties() & flow.supplied).none());
    EXPECT_TRUE((board.pieces().down() & board.empties()).none());
    for (const Sign wall : {Sign::Ice1, Sign::Ice2, Sign::NoCell}) EXPECT_EQ(board.cellsOf(wall), before.cellsOf(wall));
    for (const char letter : std::string("rgby-*sS")) {
      EXPECT_EQ(board.cellsOf(*signOf(letter)).count(), before.cellsOf(*signOf(letter)).count());
    }
    EXPECT_GE(board.cellsOf(Color::Pink).count(), before.cellsOf(Color::Pink).count());

    Board again = board;
    fall(again, flow, {Color::Pink}, random);
    EXPECT_EQ(again, board);
  }
}

// The rules' "Fall and refill", word for word, on rows of letters. New tokens are pink.
class PlainFall {
 public:
  explicit PlainFall(const Board& board) : rows_(boardRows(board)), columns_(board.columns()), height_(board.rows()) {
    for (int pass = 0; pass < height_; ++pass) {
      for (Cell cell = 0; cell < kCellSlots; ++cell) {
        if (open(cell) && open(cell + kStride) && letter(cell + kStride) == '_') {
          std::swap(letter(cell), letter(cell + kStride));
        }
      }
    }
    for (int row = 0; row < height_; ++row) findFeeders(row);
    for (int row = height_ - 1; row >= 0; --row) {
      for (int roll = columns_; roll >= 0; --roll) {
        for (int column = 0; column < columns_; ++column) {
          if (rolls_[cellAt(column, row)] == roll) fill(cellAt(column, row));
        }
      }
    }
  }
  const std::vector<std::string>& rows() const { return rows_; }

 private:
  char& letter(Cell cell) { return rows_[rowOf(cell)][columnOf(cell)]; }
  bool open(Cell cell) {
    return cell >= 0 && columnOf(cell) < columns_ && rowOf(cell) < height_ &&
           std::string("iI#").find(letter(cell)) == std::string::npos;
  }
  void supply(Cell cell, Cell feeder, int roll) {
    if (supplied_[cell]) return;
    supplied_[cell] = true;
    feeders_[cell] = feeder;
    rolls_[cell] = roll;
  }

  void findFeeders(int row) {
    for (Cell cell = cellAt(0, row); cell < cellAt(columns_, row); ++cell) {
      if (!open(cell)) continue;
      Cell above = cell - kStride;
      while (above >= 0 && letter(above) == '#') above -= kStride;
      if (above < 0) supply(cell, kNoCell, 0);
      for (const Cell feeder : {cell - kStride, cell - kStride - 1, cell - kStride + 1}) {
        if (open(feeder) && supplied_[feeder]) supply(cell, feeder, 0);
      }
    }
    const auto passed = supplied_;
    for (Cell cell = cellAt(0, row); cell < cellAt(columns_, row); ++cell) {
      for (int roll = 1; roll < columns_; ++roll) {
        for (const int way : {-1, 1}) {
          bool clear = true;
          for (int step = 0; step <= roll; ++step) clear = clear && open(cell + way * step);
          if (clear && passed[cell + way * roll]) supply(cell, cell + way, roll);
        }
      }
    }
  }

  void fill(Cell cell) {
    if (!supplied_[cell] || letter(cell) != '_') return;
    Cell from = cell;
    while (from != kNoCell && letter(from) == '_') from = feeders_[from];
    letter(cell) = from == kNoCell ? 'p' : std::exchange(letter(from), '_');
  }

  std::vector<std::string> rows_;
  int columns_;
  int height_;
  std::array<bool, kCellSlots> supplied_{};
  std::array<Cell, kCellSlots> feeders_{};
  std::array<int, kCellSlots> rolls_{};
};

TEST(Fall, AgreesWithAPlainReadingOfTheRules) {
  Random random(8, Stream::Seeds);
  for (int index = 0; index < 3000; ++index) {
    const Board before = boardWithHoles(random);
    Board board = before;
    fall(board, flowOf(board), {Color::Pink}, random);
    ASSERT_EQ(boardRows(board), PlainFall(before).rows()) << ::testing::PrintToString(before);
  }
}

TEST(Bitboard, MiddlesOfThreeAreTheCellsWithTwoNeighbours) {
  Random random(9, Stream::Seeds);
  for (int index = 0; index < 500; ++index) {
    Bitboard cells;
    for (const Cell cell : Bitboard::all()) {
      if (random.below(4) == 0) cells |= Bitboard::of(cell);
    }
    for (const Cell cell : Bitboard::all()) {
      int neighbours = 0;
      for (const Cell other : cells) neighbours += touches(cell, other) ? 1 : 0;
      ASSERT_EQ(middlesOfThree(cells).has(cell), cells.has(cell) && neighbours >= 2);
    }
  }
}

}  // namespace
}  // namespace chainfall::chain
