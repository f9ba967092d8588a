#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "support/boards.h"
#include "support/files.h"

namespace chainfall::chain {
namespace {

using Rows = std::vector<std::string>;

// The board after the fall, before any growth or shuffle, with `?` for each new token.
Rows afterFall(const Board& before, const EventLog& log) {
  Rows rows = boardRows(before);
  const auto letter = [&](Cell cell) -> char& { return rows[rowOf(cell)][columnOf(cell)]; };
  for (const Event& event : log) {
    switch (event.kind) {
      case Event::Kind::Destroyed:
      case Event::Kind::Spent:
      case Event::Kind::Delivered:
      case Event::Kind::Fired: letter(event.cell) = '_'; break;
      case Event::Kind::Hit: letter(event.cell) = letterOf(weakened(event.sign)); break;
      case Event::Kind::Created: letter(event.cell) = letterOf(event.sign); break;
      case Event::Kind::Travelled: std::swap(letter(event.path.front()), letter(event.cell)); break;
      case Event::Kind::Entered: letter(event.cell) = '?'; break;
      case Event::Kind::Carried: {
        std::string held;
        for (const Cell cell : event.path) held += letter(cell);
        for (std::size_t index = 0; index < held.size(); ++index) letter(event.targets[index]) = held[index];
        break;
      }
      default: break;
    }
  }
  return rows;
}

Level levelOfCase(const nlohmann::json& example) {
  Level level = levelOf(example["board"].get<Rows>());
  level.board = drawn(example["board"].get<Rows>(), example.value("ground", Rows()));
  level.combos = example.value("combos", false);
  level.refill = example.value("refill", true);
  if (!example.contains("earns")) return level;
  level.earns = {};
  for (const SignKind& kind : kSigns) {
    const nlohmann::json by = example["earns"].value(std::string(kind.element), nlohmann::json(0));
    level.earns = by == "ring" ? level.earns.withRing(kind.sign) : level.earns.with(kind.sign, by.get<int>());
  }
  return level;
}

void checkCase(const nlohmann::json& example) {
  SCOPED_TRACE(example["name"].get<std::string>());
  const Level level = levelOfCase(example);
  std::set<std::string> grown;
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    const Position start{.board = level.board, .random = Random(seed, Stream::Rules), .movesLeft = level.moves};
    Game game(level, start);
    EventLog log;
    const bool legal = game.play(chainOf(example["move"].get<std::string>()), &log).legal();
    ASSERT_EQ(legal, example.value("legal", true));
    if (!legal) {
      EXPECT_EQ(game.position(), start);
      EXPECT_TRUE(log.empty());
      return;
    }
    ASSERT_EQ(afterFall(level.board, log), example["after"].get<Rows>());
    ASSERT_EQ(groundRows(game.board()), example.value("groundAfter", groundRows(level.board)));
    ASSERT_EQ(game.score(), example["score"].get<int>());
    const Bitboard brambles = game.board().spreaders() - level.board.spreaders();
    ASSERT_EQ(brambles.count(), example.contains("grows") ? 1 : 0);
    for (const Cell cell : brambles) grown.insert(cellName(cell));
  }
  EXPECT_EQ(grown, example.value("grows", std::set<std::string>()));
}

TEST(WorkedCases, EachGivesItsBoardAndScore) {
  for (const auto& [file, count] :
       {std::pair("chain-cases.json", 33U), std::pair("element-cases.json", 27U), std::pair("power-cases.json", 25U)}) {
    const auto cases = nlohmann::json::parse(testing::readProjectFile(std::string("tests/fixtures/") + file));
    ASSERT_EQ(cases.size(), count);
    for (const auto& example : cases) checkCase(example);
  }
}

}  // namespace
}  // namespace chainfall::chain
