#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <set>
#include <span>

#include "campaign/campaign_files.h"
#include "chain/bots/simulator.h"
#include "chain/bots/statistics.h"

namespace chainfall::testing {
namespace {

// What comes after the first ten levels, in the order in which the campaign brings it in.
constexpr std::array kLaterElements = {"combo", "foe",   "moss",  "nova",    "ring",   "column",
                                       "cage",  "acorn", "prism", "bramble", "current"};

chain::Level rulesOf(const CampaignFile& file) { return file.reading.value.value_or(chain::LevelFile()).rules; }

// On its board, among its rewards, or as a power.
bool has(const CampaignFile& file, std::string_view element) {
  const chain::Level level = rulesOf(file);
  if (element == "combo") return level.combos;
  if (element == "ring") return level.hasRings();
  if (element == "foe") return level.foe.has_value();
  const auto isEarned = [&](const chain::SignKind& kind) {
    return kind.element == element && level.earns.gives(kind.sign);
  };
  return level.board.cellsOf(chain::Element::named(element)).any() || std::ranges::any_of(chain::kSigns, isEarned);
}

int firstNumberWith(const std::vector<CampaignFile>& files, std::string_view element) {
  const auto first = std::ranges::find_if(files, [&](const CampaignFile& file) { return has(file, element); });
  return static_cast<int>(first - files.begin()) + 1;
}

// The element's teaching level, then two later ones.
std::vector<std::string> showcasesOf(const std::string& element) {
  const auto fixture = nlohmann::json::parse(readProjectFile("tests/fixtures/campaign-elements.json"));
  return fixture.at("elements").at(element).get<std::vector<std::string>>();
}

TEST(CampaignElements, SomethingNewComesInEveryFifteenLevelsUpTo135) {
  const std::vector<CampaignFile> files = releasedFiles();
  std::set<int> news = {9, 136};  // thick ice, and the end
  for (const char* element : kLaterElements) news.insert(firstNumberWith(files, element));
  std::set<chain::Missile> foes;
  for (int number = 1; number <= std::ssize(files); ++number) {
    const std::optional<chain::Foe> foe = rulesOf(files[number - 1]).foe;
    if (foe && foes.insert(foe->throws).second) news.insert(number);
    EXPECT_TRUE(foe || number % 15 != 0) << "Level " << number << " ends an episode, and has no foe.";
  }
  EXPECT_EQ(foes.size(), chain::kMissiles.size());
  EXPECT_EQ(std::ranges::adjacent_find(news, [](int one, int next) { return next - one > 15; }), news.end());
}

TEST(CampaignElements, EachComesFirstOnItsTeachingLevelAndAlone) {
  const std::vector<CampaignFile> files = releasedFiles();
  int previous = 10;
  for (const char* element : kLaterElements) {
    const int number = firstNumberWith(files, element);
    EXPECT_EQ(files.at(number - 1).id, showcasesOf(element).at(0));
    EXPECT_GT(number, std::exchange(previous, number)) << element;
  }
}

TEST(CampaignElements, TheBigMovesComeEarlyAndStay) {
  const std::vector<CampaignFile> files = releasedFiles();
  const auto from = [&](const char* power) { return std::span(files).subspan(firstNumberWith(files, power) - 1); };
  const auto countIn = [](std::span<const CampaignFile> some, const char* element) {
    return std::ranges::count_if(some, [&](const CampaignFile& file) { return has(file, element); });
  };
  EXPECT_LE(firstNumberWith(files, "combo"), 15);
  EXPECT_EQ(countIn(from("combo"), "combo"), std::ssize(from("combo")));
  EXPECT_LE(firstNumberWith(files, "ring"), 30);
  EXPECT_GE(3 * countIn(from("ring"), "ring"), std::ssize(from("ring")));
  for (const char* element : kLaterElements) EXPECT_GE(countIn(files, element), 10) << element;
}

TEST(CampaignElements, NoBoardIsCrowded) {
  constexpr std::array kOnTheBoard = {"stone", "ice", "moss", "cage", "acorn", "prism", "bramble", "current"};
  for (const CampaignFile& file : releasedFiles()) {
    const chain::Board board = rulesOf(file).board;
    const auto lies = [&](const char* element) { return board.cellsOf(chain::Element::named(element)).any(); };
    EXPECT_LE(std::ranges::count_if(kOnTheBoard, lies), 3) << file.id;
  }
}

double movesNeeded(const chain::Level& level, chain::Bot bot, std::uint32_t games, chain::Unseen unseen = {}) {
  return chain::meanMoves(
      chain::simulate({.level = level, .bot = bot, .seed = 600, .curve = true, .unseen = unseen}, 0, games));
}

class CampaignElement : public ::testing::TestWithParam<const char*> {};

TEST_P(CampaignElement, SkilledGainsByKnowingItAndExpertGainsMore) {
  const std::vector<CampaignFile> files = campaignFiles();
  const std::vector<std::string> ids = showcasesOf(GetParam());
  ASSERT_EQ(ids.size(), 3U);
  for (const std::string& id : ids) {
    const auto file = std::ranges::find(files, id, &CampaignFile::id);
    ASSERT_NE(file, files.end()) << id;
    const auto& read = file->reading.value;
    if (!read) FAIL() << id << " has errors.";
    const double skilled = movesNeeded(read->rules, chain::Bot::Skilled, 300);
    const double unaware = movesNeeded(read->rules, chain::Bot::Skilled, 300, chain::Unseen::named(GetParam()));
    EXPECT_LE(skilled, 0.85 * unaware) << id;
    EXPECT_LT(movesNeeded(read->rules, chain::Bot::Expert, 20), skilled) << id;
  }
}

INSTANTIATE_TEST_SUITE_P(Each, CampaignElement, ::testing::ValuesIn(kLaterElements),
                         [](const auto& test) { return std::string(test.param); });

}  // namespace
}  // namespace chainfall::testing
