#include "chain/design/generator.h"

#include <gtest/gtest.h>

#include <fstream>
#include <set>
#include <sstream>

#include "chain/design/fitting.h"
#include "chain/design/symmetry.h"
#include "chain/formats/naming.h"
#include "support/boards.h"

namespace chainfall::chain::generation {
namespace {

Furnishings elementsNamed(std::initializer_list<std::string_view> names) {
  Furnishings elements = 0;
  for (const std::string_view name : names) EXPECT_TRUE(addElementNamed(elements, name));
  return elements;
}

std::set<std::string_view> elementsOn(const Board& board) {
  std::set<std::string_view> names;
  for (const Furniture& each : kFurniture) {
    if (board.cellsOf(each.element()).any()) names.insert(each.name);
  }
  return names;
}

void expectSound(const GeneratedLevel& made, Bot bot = Bot::Skilled) {
  const LevelReading file = writeNamedLevel(made.level, {});
  SCOPED_TRACE(file.draft);
  EXPECT_TRUE(file.problems.empty());
  EXPECT_TRUE(made.onTarget && made.isSound);
  const Tally fresh = simulate({made.level, bot, 4242}, 0, 1000);
  EXPECT_LE(std::abs(fresh.wins - made.target), 55);
}

TEST(Gallery, EachPictureIsOnePieceThatFillsAndHasParts) {
  std::set<std::string_view> names;
  for (const Drawing& drawing : gallery()) {
    SCOPED_TRACE(drawing.key);
    EXPECT_TRUE(names.insert(drawing.key).second);
    for (const bool mirrored : {false, true}) {
      const Picture picture = pictureOf(drawing, mirrored);
      const Bitboard outline = outlineOf(picture.board);
      EXPECT_EQ(flawsOf({.board = picture.board}), 0);
      EXPECT_TRUE(joinedTo(Bitboard::of(outline.first()), outline) == outline);
      EXPECT_GE(outline.count(), 34);
      EXPECT_GE(picture.parts.size(), 1U);
    }
  }
}

TEST(Drafts, KeepTheSymmetryOfTheirPictureAndDrawNoWarning) {
  Random random(1, Stream::Seeds);
  int drafted = 0;
  for (int round = 0; round < 300; ++round) {
    const Picture picture = round % 3 == 0 ? ornament(random) : pictureOf(oneOf(gallery(), random));
    const int lead = round / 3 % 6;
    // A foe's goal comes only with the fit.
    const Furnishings companion = Furnishings{1} << random.below(static_cast<int>(kFurniture.size()));
    const Idea idea{lead, (Furnishings{1} << lead | companion) & ~furnishingNamed("foe")};
    const std::optional<Draft> draft = draftOf(picture, idea, random.below(9) - kMostToughness, random);
    if (!draft) continue;
    ++drafted;
    const LevelReading file = writeLevel(draft->level);
    EXPECT_TRUE(file.problems.empty()) << file.draft;
    if (symmetryOf(picture.board).mirror && draft->level.board.currents().none()) {
      EXPECT_TRUE(symmetryOf(draft->level.board).mirror) << file.draft;
    }
  }
  EXPECT_GT(drafted, 200);
}

TEST(Names, TheCatalogHasWordsForEveryKey) {
  std::ostringstream file;
  file << std::ifstream("web/locales/en.po").rdbuf();
  const std::string catalog = file.str();
  const auto entriesOf = [&](const std::string& prefix) {
    int count = 0;
    for (std::size_t at = 0; (at = catalog.find("msgctxt \"names." + prefix, at)) != std::string::npos; ++at) ++count;
    return count;
  };
  std::set<std::string> pictures;
  for (const Drawing& drawing : gallery()) pictures.emplace(drawing.key);
  Random random(1, Stream::Bots);
  for (int round = 0; round < 300; ++round) pictures.emplace(ornament(random).key);
  for (const std::string& key : pictures) EXPECT_EQ(entriesOf("pictures." + key + '"'), 1) << key;

  std::vector<Idea> ideas = {{}, {.scores = true}};
  for (int row = 0; row < std::ssize(kFurniture); ++row) {
    if (kFurniture[row].use == Use::Task || kFurniture[row].name == "foe") ideas.push_back({.lead = row});
  }
  for (const Idea& idea : ideas) {
    const std::string about(namingOf({}, idea, 0).about);
    EXPECT_EQ(entriesOf("about." + about + '.'), kWordings) << about;
  }
}

TEST(Generator, TwelveLevelsHaveEveryKindOfGoalFewCountsAndNoIdleGoal) {
  std::vector<LevelOrder> orders;
  for (std::uint32_t index = 0; index < 12; ++index) orders.push_back({.seed = 5, .index = index, .rate = 900});
  std::set<std::string_view> kinds;
  int counting = 0;
  for (const GeneratedLevel& made : generateLevels(orders, 2)) {
    expectSound(made);
    EXPECT_TRUE(made.level.combos);
    const auto counts = [](const Goal& goal) { return goal.amount > 0; };
    counting += std::ranges::any_of(made.level.goals, counts) ? 1 : 0;
    EXPECT_GE(made.level.moves, kFewestGeneratedMoves);
    EXPECT_LE(made.level.moves, kMostGeneratedMoves);
    const Tally fresh = simulate({made.level, Bot::Skilled, 7}, 0, 400);
    EXPECT_GE(fresh.movesPlayed * 2, fresh.games * made.level.moves) << made.naming.picture;
    for (int index = 0; index < made.level.goals.size(); ++index) {
      const Goal& goal = made.level.goals[index];
      kinds.insert(goal.measure() == Measure::Collected ? "collect" : goal.subject().name);
      EXPECT_GE(fresh.goalsMetLast[index] * 20, fresh.wins) << made.naming.picture;
    }
  }
  EXPECT_EQ(kinds, (std::set<std::string_view>{"acorn", "bramble", "cage", "collect", "foe", "ice", "moss", "score",
                                               "stone"}));
  EXPECT_EQ(counting, 5);
}

TEST(Generator, UsesJustTheElementsMovesAndBotThatAreAskedFor) {
  const GeneratedLevel made = generateLevel(
      {.seed = 2, .rate = 450, .bot = Bot::Casual, .moves = 20, .with = elementsNamed({"moss", "stone", "column"})});
  expectSound(made, Bot::Casual);
  EXPECT_EQ(made.level.moves, 20);
  EXPECT_EQ(elementsOn(made.level.board), (std::set<std::string_view>{"column", "moss", "stone"}));
  EXPECT_GT(made.level.earns.fewestTokensFor(Sign::Column), 0);
}

TEST(Generator, UsesRingsNovasCurrentsAndFoes) {
  const GeneratedLevel made = generateLevel({.rate = 900, .with = elementsNamed({"foe", "ring", "nova", "current"})});
  expectSound(made);
  EXPECT_EQ(elementsOn(made.level.board), (std::set<std::string_view>{"current", "nova"}));
  EXPECT_EQ(made.level.earns.ringReward(), Sign::Nova);
  EXPECT_EQ(made.level.goals, (FixedList<Goal, kMaxGoals>{Goal::about("foe")}));
}

TEST(Generator, ChoosesOnlyAmongTheElementsAllowed) {
  for (std::uint32_t index = 0; index < 4; ++index) {
    const Furnishings allowed = index == 0 ? 0 : elementsNamed({"ice"});
    const Level level = generateLevel({.seed = 3, .index = index, .rate = 950, .among = allowed}).level;
    EXPECT_FALSE(level.combos || level.foe || level.hasRings());
    for (const std::string_view name : elementsOn(level.board)) {
      EXPECT_TRUE(name == "rocket" || name == "bomb" || (name == "ice" && index > 0)) << name;
    }
  }
}

TEST(Generator, AVariationKeepsTheIdeaAndTheDifficulty) {
  Level original = levelOf({"#.....#", ".......", ".......", ".IIIII.", ".......", ".......", "SS...SS", "SSS.SSS"}, 15,
                           {Goal::about("stone"), Goal::collect(Color::Red, 35)});
  original.seed = 9;
  const GeneratedLevel made = generateLevel({.seed = 1, .like = original});
  expectSound(made);
  original.seed.reset();
  EXPECT_LE(std::abs(simulate({original, Bot::Skilled, 1}, 0, 1000).wins - made.target), 60);
  EXPECT_EQ(made.level.moves, original.moves);
  EXPECT_GE(((made.level.board.obstacles() ^ original.board.obstacles())).count(), 10);
  EXPECT_EQ(elementsOn(made.level.board), elementsOn(original.board));
  EXPECT_TRUE(symmetryOf(made.level.board).mirror);
  ASSERT_EQ(made.level.goals.size(), 2);
  EXPECT_EQ(made.level.goals[0], original.goals[0]);
  EXPECT_EQ(made.level.goals[1].measure(), Measure::Collected);
  EXPECT_FALSE(made.level.seed);
}

TEST(Generator, AVariationIsNumberedInEachLanguageWithinTheLimitOnNames) {
  const Level level = levelOf({"...", "...", "..."});
  std::string longName;
  for (int letter = 0; letter < 80; ++letter) longName += "я";
  const LevelReading file =
      writeVariation(level, writeNamedLevel(level, {{"en", "Thin ice"}, {"ru", longName}}).draft, 12);
  EXPECT_TRUE(file.problems.empty());
  EXPECT_NE(file.draft.find(R"({"en":"Thin ice 12","ru":")" + longName.substr(6) + " 12\"}"), std::string::npos);
}

}  // namespace
}  // namespace chainfall::chain::generation
