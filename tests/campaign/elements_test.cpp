#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "campaign/campaign_files.h"
#include "chain/bots/simulator.h"
#include "chain/bots/statistics.h"

namespace chainfall::testing {
namespace {

// Those that came after the first episode's, in the order in which the campaign brings them in.
constexpr std::array kLaterElements = {"moss", "column", "cage", "acorn", "prism", "bramble"};

// On its board, or among its rewards.
bool has(const CampaignFile& file, std::string_view element) {
  if (!file.reading.value) return false;
  const chain::Level& level = file.reading.value->rules;
  const auto isEarned = [&](const chain::SignKind& kind) {
    return kind.element == element && level.earns.fewestTokensFor(kind.sign) > 0;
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

TEST(CampaignElements, ANewOneComesWithinFifteenLevelsUntilPastLevelSeventy) {
  const std::vector<CampaignFile> files = releasedFiles();
  int previous = 9;  // thick ice
  for (const char* element : kLaterElements) {
    const int number = firstNumberWith(files, element);
    EXPECT_GT(number, previous) << element;
    EXPECT_LE(number, previous + 15) << element;
    previous = number;
  }
  EXPECT_GT(previous, 70);
}

TEST(CampaignElements, EachComesFirstOnItsTeachingLevelWithNoneOfTheOthers) {
  const std::vector<CampaignFile> files = releasedFiles();
  for (const char* element : kLaterElements) {
    const CampaignFile& first = files.at(firstNumberWith(files, element) - 1);
    EXPECT_EQ(first.id, showcasesOf(element).at(0));
    EXPECT_EQ(std::ranges::count_if(kLaterElements, [&](const char* each) { return has(first, each); }), 1) << first.id;
  }
}

TEST(CampaignElements, EachIsInTenLevelsAndTwentyFiveLevelsCombineThem) {
  const std::vector<CampaignFile> files = releasedFiles();
  for (const char* element : kLaterElements) {
    EXPECT_GE(std::ranges::count_if(files, [&](const CampaignFile& file) { return has(file, element); }), 10)
        << element;
  }
  const auto combines = [](const CampaignFile& file) {
    return std::ranges::count_if(kLaterElements, [&](const char* element) { return has(file, element); }) >= 2;
  };
  EXPECT_GE(std::ranges::count_if(files, combines), 25);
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
    const double skilled = movesNeeded(read->rules, chain::Bot::Skilled, 100);
    const double unaware = movesNeeded(read->rules, chain::Bot::Skilled, 100, chain::Unseen::named(GetParam()));
    EXPECT_LE(skilled, 0.85 * unaware) << id;
    EXPECT_LT(movesNeeded(read->rules, chain::Bot::Expert, 20), skilled) << id;
  }
}

INSTANTIATE_TEST_SUITE_P(Each, CampaignElement, ::testing::ValuesIn(kLaterElements),
                         [](const auto& test) { return std::string(test.param); });

}  // namespace
}  // namespace chainfall::testing
