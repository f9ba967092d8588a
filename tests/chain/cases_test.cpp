#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "support/boards.h"
#include "support/files.h"

namespace chainfall::chain {
namespace {

using Rows = std::vector<std::string>;

// The board after the fall and before any shuffle, with `?` for each new token.
Rows afterFall(const Board& before, const EventLog& log) {
  Rows rows = boardRows(before);
  const auto letter = [&](Cell cell) -> char& { return rows[rowOf(cell)][columnOf(cell)]; };
  for (const Event& event : log) {
    switch (event.kind) {
      case Event::Kind::Destroyed:
      case Event::Kind::Fired: letter(event.cell) = '_'; break;
      case Event::Kind::Hit: letter(event.cell) = letterOf(weakened(event.sign)); break;
      case Event::Kind::Created: letter(event.cell) = letterOf(event.sign); break;
      case Event::Kind::Travelled: std::swap(letter(event.path.front()), letter(event.cell)); break;
      case Event::Kind::Entered: letter(event.cell) = '?'; break;
      default: break;
    }
  }
  return rows;
}

TEST(WorkedCases, EachGivesItsBoardAndScore) {
  const auto cases = nlohmann::json::parse(testing::readProjectFile("tests/fixtures/chain-cases.json"));
  ASSERT_EQ(cases.size(), 33U);
  for (const auto& example : cases) {
    SCOPED_TRACE(example["name"].get<std::string>());
    const Level level = levelOf(example["board"].get<Rows>());
    const Position start{.board = level.board, .random = Random(1, Stream::Rules), .movesLeft = level.moves};
    Game game(level, start);
    EventLog log;
    const bool legal = game.play(chainOf(example["move"].get<std::string>()), &log).legal();
    ASSERT_EQ(legal, example.value("legal", true));
    if (legal) {
      EXPECT_EQ(afterFall(level.board, log), example["after"].get<Rows>());
      EXPECT_EQ(game.score(), example["score"].get<int>());
    } else {
      EXPECT_EQ(game.position(), start);
      EXPECT_TRUE(log.empty());
    }
  }
}

}  // namespace
}  // namespace chainfall::chain
