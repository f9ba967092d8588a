#include <gtest/gtest.h>

#include <chrono>
#include <filesystem>
#include <map>
#include <set>

#include "chain/formats/checksum.h"
#include "chain/formats/pack.h"
#include "chain/riddles/composer.h"
#include "chain/rules/game.h"
#include "chain/rules/notation.h"
#include "support/files.h"

namespace chainfall::chain {
namespace {

constexpr std::size_t kLessons = 10;

struct ShippedRiddle {
  std::string file;  // its name, without number or extension
  std::string id;
  Level rules;
};

// In playing order.
std::vector<ShippedRiddle> riddlesIn(const std::string& folder) {
  const std::set<std::filesystem::path> paths(std::filesystem::directory_iterator(folder), {});
  std::vector<ShippedRiddle> riddles;
  for (const std::filesystem::path& path : paths) {
    if (path.extension() != ".json") continue;
    const FileReading pack = readFile(testing::readProjectFile(path));
    EXPECT_EQ(jsonText(problemsJson(pack.allProblems())), "[]") << path;
    for (const LevelReading& level : pack.levels) {
      riddles.push_back({path.stem().string().substr(3), Json::parse(level.draft).at("id"), level.value.value().rules});
    }
  }
  return riddles;
}

std::vector<ShippedRiddle> book() { return riddlesIn("levels/riddles"); }

std::vector<ShippedRiddle> dailyRiddles() {
  std::vector<ShippedRiddle> riddles;
  for (const auto& year :
       std::set<std::filesystem::path>(std::filesystem::directory_iterator("levels/riddles/daily"), {})) {
    std::ranges::copy(riddlesIn(year), std::back_inserter(riddles));
  }
  return riddles;
}

void prove(const ShippedRiddle& riddle) {
  const Solution solution = solve(riddle.rules);
  ASSERT_EQ(solution.shortest(), riddle.rules.moves) << riddle.id;
  ASSERT_EQ(solution.openings.size(), 1U) << riddle.id;
  Game game(riddle.rules, 0);
  for (const Move& move : movesOf(riddle.rules, game.position(), solution.openings.front().line)) game.play(move);
  EXPECT_EQ(game.status(), Status::Won) << riddle.id;
}

std::uint64_t digestOf(const std::vector<ShippedRiddle>& riddles,
                       const std::function<bool(const ShippedRiddle&)>& counts) {
  std::uint64_t digest = 0;
  for (const ShippedRiddle& riddle : riddles) {
    std::string text = riddle.id;
    for (const std::string& row : boardRows(riddle.rules.board)) text += '/' + row;
    digest += counts(riddle) ? checksumOf(text) : 0;
  }
  return digest;
}

TEST(RiddleBook, EachRiddleNeedsAllItsMovesAndHasOneOpening) {
  const std::vector<ShippedRiddle> riddles = book();
  ASSERT_GE(riddles.size(), 200U);
  EXPECT_EQ(riddles.front().rules.moves, 2);
  EXPECT_EQ(riddles.back().rules.moves, 6);
  std::set<std::string> ids;
  for (const ShippedRiddle& riddle : riddles) {
    prove(riddle);
    EXPECT_TRUE(ids.insert(riddle.id).second) << riddle.id;
    for (const ShippedRiddle& earlier : std::span(riddles.data(), &riddle)) {
      EXPECT_FALSE(areTwins(earlier.rules.board, riddle.rules.board)) << earlier.id << " and " << riddle.id;
    }
  }
}

TEST(RiddleBook, EachChapterNeedsItsIdeaAndRises) {
  const std::map<std::string, std::vector<Idea>> ideas = {{"together", {Idea::Join}},
                                                          {"leave-one", {Idea::Spare}},
                                                          {"rockets", {Idea::Rocket}},
                                                          {"last-cell", {Idea::Aim}},
                                                          {"stones", {Idea::Stone}},
                                                          {"ice", {Idea::Ice}},
                                                          {"columns", {Idea::Column}},
                                                          {"bombs", {Idea::Bomb}},
                                                          {"cages", {Idea::Cage}},
                                                          {"moss", {Idea::Moss}},
                                                          {"acorns", {Idea::Acorn}},
                                                          {"currents", {Idea::Current}},
                                                          {"combos", {Idea::Combo}},
                                                          {"prisms", {Idea::Prism}},
                                                          {"novas", {Idea::Nova}},
                                                          {"rings", {Idea::Ring}},
                                                          {"whole-plan", {Idea::Spare, Idea::Aim}}};
  const std::vector<ShippedRiddle> riddles = book();
  for (std::size_t place = kLessons; place < riddles.size(); ++place) {
    const auto& [chapter, id, rules] = riddles[place];
    ASSERT_TRUE(ideas.contains(chapter)) << chapter;
    for (const Idea idea : ideas.at(chapter)) EXPECT_TRUE(needs(rules, idea)) << id;
    EXPECT_TRUE(defeatsLongestChain(rules)) << id;
    EXPECT_TRUE(hasNothingIdle(rules)) << id;
    EXPECT_TRUE(riddles[place - 1].file != chapter || riddles[place - 1].rules.moves <= rules.moves) << id;
  }
}

TEST(DailyRiddles, EachDayThrough2028HasOneThatIsProved) {
  using namespace std::chrono;
  sys_days day = 2026y / December / 1;
  for (const ShippedRiddle& riddle : dailyRiddles()) {
    const year_month_day date(day);
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%d-%02u-%02u", static_cast<int>(date.year()),
                  static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
    ASSERT_EQ(riddle.id, text.data());
    prove(riddle);
    day += days(1);
  }
  EXPECT_TRUE(day >= sys_days(2029y / January / 1));
}

// Players' results rest on the ids. Add riddles and update the numbers, but never give an id another board.
TEST(ShippedRiddles, KeepTheirIds) {
  EXPECT_EQ(digestOf(book(), [](const ShippedRiddle& /*riddle*/) { return true; }), 17444931528292591963U);
  EXPECT_EQ(digestOf(dailyRiddles(), [](const ShippedRiddle& riddle) { return riddle.id < "2029"; }),
            13878902605869762336U);
}

}  // namespace
}  // namespace chainfall::chain
