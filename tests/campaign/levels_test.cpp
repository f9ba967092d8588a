#include <gtest/gtest.h>

#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "campaign/campaign_files.h"
#include "chain/rules/notation.h"

namespace chainfall::testing {
namespace {

constexpr std::size_t kEpisodeLength = 15;

// A level's board as one string, and the types of its goals, as its file spells them.
struct Contents {
  std::string signs;
  std::set<std::string> goalTypes;

  explicit Contents(const CampaignFile& file) {
    const auto level = nlohmann::json::parse(file.text);
    for (const auto& row : level.at("board")) signs += row.get<std::string>();
    for (const auto& goal : level.at("goals")) goalTypes.insert(goal.at("type").get<std::string>());
  }
};

TEST(Campaign, EveryLevelIsValidAndCanonical) {
  for (const CampaignFile& file : campaignFiles()) {
    for (const Problem& problem : file.reading.problems) {
      EXPECT_FALSE(problem.isError()) << file.path << ": " << problem.message();
    }
    if (!file.reading.value) continue;
    EXPECT_EQ(file.text, chain::formatLevel(file.reading.value->json))
        << "Replace " << file.path << " with what `chainfall format` prints for it.";
  }
}

TEST(Campaign, IdsAreUnique) {
  std::map<std::string, std::string> pathById;
  for (const CampaignFile& file : campaignFiles()) {
    const auto [first, isNew] = pathById.emplace(file.id, file.path);
    EXPECT_TRUE(isNew) << file.path << " has the id of " << first->second << ". Rename the new one.";
  }
}

// Elements may come and go, but the shape stays, and nearly every token that drew the picture.
TEST(Campaign, AReleasedLevelKeepsItsIdAndItsPicture) {
  const std::vector<CampaignFile> files = campaignFiles();
  for (const auto& [id, rows] : releasedBoards().items()) {
    const auto file = std::ranges::find(files, id, &CampaignFile::id);
    ASSERT_NE(file, files.end()) << "No level has the id " << id << ". Only a file's number may change.";
    const chain::Board then = chain::boardFromRows(rows.get<std::vector<std::string>>()).value_or(chain::Board());
    const chain::Board now = file->reading.board.value_or(chain::Board());
    EXPECT_TRUE(now.cellsOf(chain::Sign::NoCell) == then.cellsOf(chain::Sign::NoCell)) << id;
    int changed = 0;
    for (const chain::Cell cell : then.tokens()) changed += now.at(cell) != then.at(cell) ? 1 : 0;
    EXPECT_LE(changed, 2) << id;
  }
}

TEST(Campaign, HasTenFullEpisodes) {
  std::map<std::string, std::size_t> lengths;
  for (const CampaignFile& file : releasedFiles()) ++lengths[std::filesystem::path(file.path).parent_path()];
  EXPECT_EQ(lengths.size(), 10U);
  for (const auto& [episode, length] : lengths) EXPECT_EQ(length, kEpisodeLength) << episode;
}

TEST(Campaign, TheOnlyWarningsAreOfPlacesCutOffOnPurpose) {
  std::multimap<std::string, std::string_view> warnings;
  for (const CampaignFile& file : releasedFiles()) {
    for (const Problem& problem : file.reading.problems) warnings.emplace(file.id, problem.code.kind().code());
  }
  const decltype(warnings) expected = {{"igloo", "sealed-at-start"},        {"frozen-falls", "sealed-at-start"},
                                       {"pearl", "sealed-at-start"},        {"first-breeze", "never-knocked"},
                                       {"first-breeze", "sealed-forever"},  {"icicle-chimes", "never-knocked"},
                                       {"icicle-chimes", "sealed-forever"}, {"telescope", "sealed-forever"}};
  EXPECT_EQ(warnings, expected);
}

TEST(Campaign, EveryAttemptGetsAFreshDeal) {
  for (const CampaignFile& file : releasedFiles()) {
    EXPECT_FALSE(nlohmann::json::parse(file.text).contains("seed")) << file.path;
  }
}

TEST(Campaign, BackdropsComeFromTheEpisodeAndTipsFromTheElements) {
  for (const CampaignFile& file : releasedFiles()) {
    const auto level = nlohmann::json::parse(file.text);
    EXPECT_FALSE(level.contains("theme") || level.contains("tip")) << file.path;
  }
}

TEST(Campaign, NamesAreDistinctAndFitASmallPhoneInBothLanguages) {
  constexpr int kLongestName = 18;
  const auto startsCodePoint = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
  std::set<std::string> seen;
  for (const CampaignFile& file : releasedFiles()) {
    for (const char* language : {"en", "ru"}) {
      const std::string name = nlohmann::json::parse(file.text).at("name").value(language, "");
      EXPECT_FALSE(name.empty()) << file.path << " has no name in " << language;
      EXPECT_LE(std::ranges::count_if(name, startsCodePoint), kLongestName) << name;
      EXPECT_TRUE(seen.insert(name).second) << name << " names two levels";
    }
  }
}

TEST(Campaign, TheFirstTenLevelsBringInOneElementAtATime) {
  std::map<std::string, int> firstLevels;
  int number = 0;
  for (const CampaignFile& file : releasedFiles()) {
    if (++number > 10) break;
    const Contents contents(file);
    for (const char sign : std::string_view("-*sSiI")) {
      if (contents.signs.find(sign) != std::string::npos) firstLevels.emplace(std::string(1, sign), number);
    }
    for (const std::string& type : contents.goalTypes) firstLevels.emplace(type, number);
    if (contents.goalTypes.size() == 3) firstLevels.emplace("all goals", number);
  }
  const decltype(firstLevels) expected = {{"collect", 1}, {"-", 3}, {"score", 4}, {"*", 5}, {"s", 6},
                                          {"clear", 6},   {"S", 7}, {"i", 8},     {"I", 9}, {"all goals", 10}};
  EXPECT_EQ(firstLevels, expected);
}

// The tutorial's finger traces this run.
TEST(Campaign, TheFirstLevelPlacesOneRunOfThreeReds) {
  const CampaignFile first = campaignFiles().at(0);
  EXPECT_EQ(first.id, "first-light");
  const std::string signs = Contents(first).signs;
  EXPECT_EQ(std::ranges::count(signs, 'r'), 3);
  EXPECT_EQ(signs.substr(signs.size() / 2 - 1, 3), "rrr");
}

}  // namespace
}  // namespace chainfall::testing
