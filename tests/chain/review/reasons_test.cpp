#include "chain/review/reasons.h"

#include <gtest/gtest.h>

#include "chain/review/review.h"
#include "support/boards.h"

namespace chainfall::chain {
namespace {

std::string why(const Level& level, const std::string& better, const std::string& made) {
  std::string text;
  for (const Reason& reason : reasonsFor(Game(level, 1), chainOf(better), chainOf(made))) {
    text += std::string(text.empty() ? "" : ", ") + std::string(kReasonNames[static_cast<int>(reason.kind)]);
    if (reason.count > 0) text += ' ' + std::to_string(reason.count);
    for (const std::string_view word : {reason.subject, kindOf(reason.sign).element})
      text += word.empty() ? "" : ' ' + std::string(word);
  }
  return text;
}

TEST(Reasons, NameWhatReallyDiffers) {
  const Goal ice = Goal::about("ice");
  const Goal far = Goal::collect(Color::Pink, 99);
  EXPECT_EQ(why(levelOf({"rrr#ggg", "ybpxyby", "bbbxyIy", "iii####"}, 9, {ice}), "a3-b3-c3", "a1-b1-c1"),
            "goal 3 ice, holdsBack");
  EXPECT_EQ(why(levelOf({"rrr#ggg", "II#####", "#######"}, 9, {ice}), "a1-b1-c1", "e1-f1-g1"), "cracks 2 ice");
  EXPECT_EQ(why(levelOf({"rrr#ggg", "ii#####", "#######"}, 9, {ice}), "a1-b1-c1", "e1-f1-g1"), "wins");
  EXPECT_EQ(why(levelOf({"rrrrr##", "#######", "ggg-###"}, 9, {far}), "a1-b1-c1-d1-e1", "a3-b3-c3-d3"),
            "earns rocket, keeps rocket");
  EXPECT_EQ(
      why(levelOf({"a#ggg", "r####", "r####", "r####", "b####"}, 9, {Goal::about("acorn")}), "a2-a3-a4", "c1-d1-e1"),
      "lowers 3 acorn");

  Level column = levelOf({"aby", "brr", "rrr", "gby"}, 9, {Goal::about("acorn")});
  column.earns = Earns().with(Sign::Column, 5);
  EXPECT_EQ(why(column, "b2-c2-c3-b3-a3", "a3-b3-c3-c2-b2"), "aims 3 acorn column");

  Level ring = levelOf({"#r#ggg#", "rbr####", "#r##--#"}, 9, {far});
  ring.earns = Earns().withRing(Sign::Nova);
  ring.combos = true;
  EXPECT_EQ(why(ring, "b1-a2-b3-c2", "d1-e1-f1"), "ring, earns nova");
  EXPECT_EQ(why(ring, "e3-f3", "e3"), "combo");
}

TEST(Reasons, AreNoneWhereTheFactsAreAlike) {
  EXPECT_EQ(why(levelOf({"rrr#ggg", "#######", "bbbb###"}), "a3-b3-c3-d3", "a1-b1-c1"), "");
}

TEST(Drill, AcceptsAnyChainThatIsAboutAsGood) {
  const Game game(levelOf({"rrrr#gg", "#####g#", "rrrr#bb", "#####b#"}, 30, {Goal::collect(Color::Red, 12)}), 1);
  const Move better = chainOf("a1-b1-c1-d1");
  const Move made = chainOf("f1-g1-f2");
  EXPECT_TRUE(isAboutAsGood(game, chainOf("d1-c1-b1-a1"), better, made));
  EXPECT_FALSE(isAboutAsGood(game, chainOf("g1-f1-f2"), better, made));

  const Game open(levelOf({"rrrr.gg", "bybybgy", "rrrr.bb", "ygygyb."}, 30, {Goal::collect(Color::Red, 8)}), 1);
  EXPECT_TRUE(isAboutAsGood(open, chainOf("a3-b3-c3-d3"), better, made));
  EXPECT_FALSE(isAboutAsGood(open, chainOf("f3-g3-f4"), better, made));
}

}  // namespace
}  // namespace chainfall::chain
