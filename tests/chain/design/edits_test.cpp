#include "chain/design/edits.h"

#include <gtest/gtest.h>

#include <set>

#include "campaign/campaign_files.h"
#include "chain/design/differences.h"
#include "chain/design/symmetry.h"
#include "tuning_samples.h"

namespace chainfall::chain {
namespace {

std::set<std::string> problemCodesOf(const Level& level) {
  std::set<std::string> codes;
  for (const Problem& problem : writeLevel(level).problems) codes.emplace(problem.code.kind().code());
  return codes;
}

TEST(Edits, TheLongestLaddersKeepALevelsIdea) {
  const std::vector<testing::CampaignFile> files = testing::campaignFiles();
  int rungs = 0;
  for (std::size_t index = 0; index < files.size(); index += 5) {
    SCOPED_TRACE(files[index].id);
    const Level level = files[index].reading.value.value_or(LevelFile{}).rules;
    for (const Toward toward : {Toward::Easier, Toward::Harder}) {
      const std::vector<Level> ladder = boardLadder({level, Latitude::Firm}, level, toward);
      const Board& board = ladder.back().board;
      rungs += static_cast<int>(ladder.size()) - 1;
      EXPECT_TRUE(std::ranges::includes(problemCodesOf(level), problemCodesOf(ladder.back())));
      EXPECT_EQ(board.cellsOf(Sign::NoCell), level.board.cellsOf(Sign::NoCell));
      EXPECT_TRUE(symmetryOf(board).mirror || !symmetryOf(level.board).mirror);
      const auto repainted = [&](Cell cell) { return board.at(cell) != level.board.at(cell); };
      int covered = 0;
      for (const Cell cell : level.board.tokens()) covered += repainted(cell) ? 1 : 0;
      EXPECT_LE(covered, 4);
      for (const std::string_view name : {"ice", "stone", "moss", "cage", "bramble", "acorn", "rocket", "bomb"}) {
        const int had = level.board.cellsOf(Element::named(name)).count();
        EXPECT_LE(3 * std::abs(board.cellsOf(Element::named(name)).count() - had), had) << name;
      }
    }
  }
  EXPECT_GT(rungs, 200);
}

TEST(Edits, StrengthComesBeforeShapeAndTwinsGoTogether) {
  const Level level = pond(8);
  const std::vector<Level> ladder = boardLadder({level, Latitude::Free}, level, Toward::Harder);
  ASSERT_GT(ladder.size(), 4U);
  EXPECT_EQ(ladder[3].board, drawn({"#...#", ".....", ".I.I.", ".III.", ".....", "#.b.#"}));
  const std::vector<Difference> differences = differencesBetween(level, ladder[4]);
  ASSERT_EQ(differences.size(), 2U);
  EXPECT_EQ(differences[0].kind, Difference::Kind::Strengthen);
  EXPECT_EQ(differences[0].cells.count(), 5);
  EXPECT_EQ(differences[1].kind, Difference::Kind::Add);
  EXPECT_EQ(cellNames(differences[1].cells), std::vector<std::string>{"c3"});
}

TEST(Edits, AmountsStayRoundAndInProportion) {
  const Level level = levelOf({"...", "...", "..."}, 9,
                              {Goal::collect(Color::Red, 20), Goal::collect(Color::Blue, 20), Goal::score(6000)});
  const std::vector<Level> ladder = amountLadder(level, level, Toward::Easier, countedGoals(level));
  for (const Level& rung : ladder) {
    EXPECT_EQ(rung.goals[0].amount, rung.goals[1].amount);
    EXPECT_EQ(rung.goals[2].amount % (rung.goals[2].amount > 5000 ? 100 : 10), 0);
    EXPECT_NEAR(rung.goals[2].amount, 300 * rung.goals[0].amount, 300);
  }
  EXPECT_EQ(ladder.back().goals[0].amount, 1);
}

TEST(Edits, AGoalToClearKeepsTwoThirdsAndRewardsMoveByAThird) {
  const Level level = levelOf({"...", "...", "sss", "sss"}, 9, {Goal::about("stone")});
  const Level easiest = amountLadder(level, level, Toward::Easier, 1).back();
  EXPECT_EQ(easiest.goals[0].amount, 4);
  EXPECT_EQ(amountLadder(level, easiest, Toward::Harder, 1).back(), level);
  EXPECT_EQ(rewardLadder({level}, level, Toward::Harder).back().earns,
            Earns().with(Sign::Rocket, 6).with(Sign::Bomb, 10));
  EXPECT_EQ(rewardLadder({level}, level, Toward::Easier).back().earns,
            Earns().with(Sign::Rocket, 4).with(Sign::Bomb, 6));
}

TEST(Edits, AColourThatIsNotDealtIsNeverAskedForBeyondWhatIsPlaced) {
  const Level level = fourColorLevel({"ppp", "pp.", "..."}, 5, {Goal::collect(Color::Pink, 3)});
  EXPECT_EQ(amountLadder(level, level, Toward::Harder, 1).back().goals[0].amount, 5);
}

TEST(Edits, CagesGrowHarderByMakingTheirColourRare) {
  Level level = fourColorLevel({"....", ".gg.", ".b..", "...."}, 5, {Goal::about("cage")});
  level.board.put(level.board.tokens(), Ground::Cage);
  EXPECT_EQ(askedColorLadder(level, Toward::Harder).back().weights, (Weights{100, 25, 100, 100, 100}));
}

TEST(Edits, AGoalsColourIsNeverDropped) {
  const Level level = fourColorLevel({"...", "...", "..."}, 5, {Goal::collect(Color::Yellow, 9)});
  EXPECT_EQ(withColorChanged(level, Toward::Easier).value_or(level).colors,
            (Palette{Color::Red, Color::Green, Color::Yellow}));
}

}  // namespace
}  // namespace chainfall::chain
