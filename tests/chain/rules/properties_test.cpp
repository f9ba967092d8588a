#include <gtest/gtest.h>

#include <functional>

#include "chain/rules/fall.h"
#include "chain/rules/plain_fall.h"
#include "chain/rules/prospects.h"
#include "support/boards.h"

namespace chainfall::chain {
namespace {

constexpr std::array kMakers = {randomLevel, randomLevelWithElements, randomLevelWithPowers, randomRiddle};

void forRandomMoves(const std::function<void(const Game&, const Move&)>& check) {
  Random random(2024, Stream::Seeds);
  int moves = 0;
  for (int index = 0; index < 1200 && !::testing::Test::HasFailure(); ++index) {
    Level level = kMakers[index % kMakers.size()](random);
    level.goals.push(Goal::collect(level.colors.front(), 30));
    addClearingGoals(level, random);
    for (Goal& goal : level.goals) {
      const bool mayCount = index % kMakers.size() > 1 && kindOf(goal.subject().type).takesCount;
      if (mayCount) goal.amount = random.below(cellsFor(goal, level.board).count() + 1);
    }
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
    case Event::Kind::Spent:
    case Event::Kind::Delivered:
    case Event::Kind::Fired:
    case Event::Kind::Hit:
      EXPECT_EQ(board.at(event.cell), event.sign);
      board.put(event.cell, weakened(event.sign));
      break;
    case Event::Kind::Scraped:
      EXPECT_EQ(board.groundAt(event.cell), event.ground);
      board.put(event.cell, weakened(event.ground));
      break;
    case Event::Kind::Created:
    case Event::Kind::Grew:
    case Event::Kind::Recolored: board.put(event.cell, event.sign); break;
    case Event::Kind::Travelled:
    case Event::Kind::Entered: applyTravel(board, event); break;
    case Event::Kind::Landed:
      EXPECT_TRUE(isToken(board.at(event.cell)));
      if (event.sign != Sign::Empty) board.put(event.cell, event.sign);
      board.put(event.cell, event.ground);
      break;
    case Event::Kind::Ringed:
    case Event::Kind::Parried:
    case Event::Kind::Defeated:
    case Event::Kind::Threw:
    case Event::Kind::Marked: break;
    case Event::Kind::Carried:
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

TEST(EventLog, AddsUpToEachGoalsProgress) {
  forRandomMoves([](const Game& before, const Move& move) {
    Game game = before;
    EventLog log;
    game.play(move, &log);
    for (const Goal& goal : game.level().goals) {
      Progress progress = before.progress(goal);
      for (const Event& event : log) progress = progress.advancedBy(stepsToward(goal, event));
      EXPECT_EQ(progress, game.progress(goal)) << goal.subject().name;
    }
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
    EXPECT_TRUE(game.status() != Status::Playing || judge(game.board(), anyLegalMove(game.board())).legal());
    EXPECT_EQ(flawOf(game.level(), game.position()), Flaw::None);
  });
}

TEST(Prospects, NoGameDoesWhatWasCalledImpossible) {
  Random random(3, Stream::Seeds);
  int grounds = 0;
  int acorns = 0;
  for (std::uint32_t seed = 0; seed < 3000; ++seed) {
    Level level = seed % 2 == 0 ? randomLevelWithElements(random) : randomLevelWithPowers(random);
    if (level.foe && kindOf(level.foe->throws).makesWall()) continue;
    // Pockets need many gaps.
    for (const Cell cell : Bitboard::all() - level.board.grounded() - level.board.cargo()) {
      if (random.below(2) == 0) level.board.put(cell, Sign::NoCell);
    }
    const Bitboard safe = neverScraped(level);
    const int stranded = neverDelivered(level.board).count();
    if (safe.none() && stranded == 0) continue;
    grounds += safe.count();
    acorns += stranded;
    Game game(level, seed);
    while (game.status() == Status::Playing) game.play(randomMove(game.board(), random));
    for (const Cell cell : safe)
      ASSERT_EQ(game.board().groundAt(cell), level.board.groundAt(cell)) << ::testing::PrintToString(level.board);
    ASSERT_GE(game.board().cargo().count(), stranded) << ::testing::PrintToString(level.board);
  }
  EXPECT_GT(grounds, 5);
  EXPECT_GT(acorns, 20);
}

Board boardWithHoles(Random& random) {
  Board board = Game(random.below(2) == 0 ? randomLevel(random) : randomLevelWithElements(random), 1).board();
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
    fall(board, flow, Supply({Color::Pink}), random);

    EXPECT_TRUE((board.empties() & flow.supplied).none());
    EXPECT_TRUE((board.pieces().down() & board.empties()).none());
    for (const Sign wall : {Sign::Ice1, Sign::Ice2, Sign::NoCell}) EXPECT_EQ(board.cellsOf(wall), before.cellsOf(wall));
    for (const char letter : std::string("rgby-*sS|+a")) {
      EXPECT_EQ(board.cellsOf(*signOf(letter)).count(), before.cellsOf(*signOf(letter)).count());
    }
    EXPECT_GE(board.cellsOf(Color::Pink).count(), before.cellsOf(Color::Pink).count());

    Board again = board;
    fall(again, flow, Supply({Color::Pink}), random);
    EXPECT_EQ(again, board);
  }
}

TEST(Fall, AgreesWithAPlainReadingOfTheRules) {
  Random random(8, Stream::Seeds);
  for (int index = 0; index < 3000; ++index) {
    const Board before = boardWithHoles(random);
    Board board = before;
    fall(board, flowOf(board), Supply({Color::Pink}), random);
    ASSERT_EQ(boardRows(board), PlainFall(boardRows(before), groundRows(before)).rows())
        << ::testing::PrintToString(before);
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
