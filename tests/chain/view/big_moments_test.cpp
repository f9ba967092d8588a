#include <gtest/gtest.h>

#include "chain/view/table.h"

namespace chainfall::chain {
namespace {

const std::vector<std::string> kPowers = {"gbygbyg", "brbgybg", "rgrybgy", "brygbyb", "y*-ybgb",
                                          "gbygoby", "yo*bgyb", "bgybygy", "ybgy*gb"};
const std::string kRing = "b2-c3-b4-a3";
const std::string kCombo = "b5-c5";
const std::string kLargeNova = "b7-c7";

Level powersLevel() {
  Level level = levelOf(kPowers);
  level.combos = true;
  level.earns = level.earns.withRing(Sign::Nova);
  return level;
}

Level foeLevel(int health, Missile throws = Missile::Ice) {
  Level level = levelOf({"gbygb", "rrrby", "ygbyg", "bbbgy", "gygyb"}, 20, {Goal::about("foe")});
  level.foe = Foe{health, throws, 12, 1};
  return level;
}

bool heard(const ChainTable& table, const std::string& sound) {
  return std::ranges::count(table.stage.sounds, sound) > 0;
}

int quadsOf(const ChainTable& table, Sprite sprite) {
  return static_cast<int>(std::ranges::count(table.quads(), sprite, &Quad::sprite));
}

// The widest shock ring of a move, in cells.
float widestRing(const std::vector<std::string>& rows, const std::string& move) {
  Level level = powersLevel();
  level.board = drawn(rows);
  ChainTable table(Game(level, 1));
  table.play(move);
  float widest = 0;
  table.runWhileBusy(60, [&] {
    for (const Quad& quad : table.quads()) {
      if (quad.sprite == Sprite::Ring) widest = std::max(widest, quad.size.x / table.scene.layout().cell);
    }
  });
  return widest;
}

TEST(BigMoments, EachIsWiderThanABombAndALargeNovaIsWidest) {
  const float bomb = widestRing({"gby", "b*g", "ygb"}, "b2");
  const float largeNova = widestRing(kPowers, kLargeNova);
  for (const float big : {widestRing(kPowers, kRing), widestRing({"gby", "bog", "ygb"}, "b2"),
                          widestRing({"gby", "--g", "ygb"}, "a2-b2")}) {
    EXPECT_GT(big, 1.4F * bomb);
    EXPECT_GT(largeNova, 1.4F * big);
  }
}

TEST(BigMoments, ALargeNovaHoldsItsBreathBeforeAnythingIsBlasted) {
  ChainTable table(Game(powersLevel(), 1));
  table.play(kLargeNova);
  for (int frame = 0; frame < 30; ++frame) table.scene.advance(1 / 60.F);
  EXPECT_TRUE(heard(table, "breath"));
  EXPECT_FALSE(heard(table, "supernova"));
  EXPECT_EQ(table.scene.scoreboard().score(), 0);
  table.runWhileBusy();
  EXPECT_TRUE(heard(table, "supernova"));
}

TEST(BigMoments, ARingAndAComboShowBeforeTheFingerLifts) {
  for (const std::string& move : {kRing, kCombo}) {
    ChainTable table(Game(powersLevel(), 1));
    Move allButLast = chainOf(move);
    allButLast.pop();
    table.trace(allButLast);
    EXPECT_EQ(table.scene.preview().bigMoves(), 0);
    table.slide(centerOf(chainOf(move).back()));
    table.settle();
    EXPECT_FALSE(table.scene.animating());
    EXPECT_EQ(table.scene.preview().bigMoves(), 1) << move;
    EXPECT_TRUE(heard(table, "charge"));
    EXPECT_EQ(table.scene.preview().reward(), move == kRing ? Sign::Nova : Sign::Empty);
  }
}

TEST(BigMoments, FlashAtMostThreeTimesASecond) {
  Level level = powersLevel();
  level.board =
      drawn({"*.o.*..", ".......", "..o.*.o", ".......", "*.o.*..", ".......", "o.*.o.*", ".......", "*.o.*.."});
  ChainTable table(Game(level, 1));
  table.play("a1");
  std::vector<int> flashes;
  int frame = 0;
  float before = 0;
  table.runWhileBusy(60, [&] {
    float brightest = 0;
    for (const Quad& quad : table.quads()) {
      const bool isFlash = quad.sprite == Sprite::Glow && quad.tint.green > 0.9F && quad.tint.blue > 0.7F;
      if (isFlash && quad.size.x > 4.5F * table.scene.layout().cell) brightest = std::max(brightest, quad.tint.alpha);
    }
    if (std::exchange(before, brightest) < brightest) flashes.push_back(frame);
    ++frame;
  });
  ASSERT_GE(flashes.size(), 2U);
  for (std::size_t index = 1; index < flashes.size(); ++index) EXPECT_GT(flashes[index] - flashes[index - 1], 20);
}

TEST(BigMoments, WithReducedMotionTheyOnlyFade) {
  Level carried = foeLevel(99);
  carried.board.put(Bitboard::ofRow(4, 0b11111), Ground::CurrentLeft);
  const std::pair<Level, std::string> moves[] = {
      {powersLevel(), kRing}, {powersLevel(), kLargeNova}, {carried, "a2-b2-c2"}, {foeLevel(9), "a2-b2-c2"}};
  for (const auto& [level, move] : moves) {
    ChainTable table(Game(level, 1), true);
    table.play(move);
    table.runWhileBusy(30, [&] {
      for (const Quad& quad : table.quads()) {
        ASSERT_TRUE(quad.sprite < Sprite::Spark || quad.sprite >= Sprite::Digit0) << "no particles or rays";
        if (quad.sprite < Sprite::FirstOfGame || quad.size.x < table.scene.layout().cell / 2.F) continue;
        const Vec at = table.scene.layout().toBoard(quad.center);
        ASSERT_NEAR(std::fmod(at.x, 1) + std::fmod(at.y, 1), 1, 1e-3);
      }
    });
  }
}

TEST(Fight, ThePreviewForetellsHarmAndParries) {
  ChainTable table(Game(foeLevel(99), 1));
  const Bitboard marks = table.scene.game().foe().marks;
  EXPECT_EQ(quadsOf(table, kMarkSprite), 12);
  table.trace(chainOf("a2-b2"));
  EXPECT_EQ(table.scene.preview().harm(), 0) << "too short to be a move";
  table.slide(ChainTable::at("c2"));
  EXPECT_EQ(table.scene.preview().harm(), 9);
  const Bitboard parried = marks & cellsOf(chainOf("a2-b2-c2"));
  ASSERT_TRUE(parried.any());
  EXPECT_EQ(table.scene.preview().parried(), parried);
  EXPECT_EQ(quadsOf(table, spriteOf(Sign::Ice1)), 12 - parried.count()) << "the others still show what will land";
}

TEST(Fight, EachFoeFlinchesThrowsWindsUpAndFallsInItsOwnVoice) {
  for (const MissileKind& missile : kMissiles) {
    const std::string voice = "foe-" + std::string(missile.name()) + '-';
    Level level = foeLevel(99, missile.missile);
    level.foe->count = 3;
    ChainTable table(Game(level, 1));
    table.play("a2-b2-c2");
    EXPECT_EQ(table.scene.scoreboard().foeHealth(), 99) << "until the harm has flown to it";
    table.runWhileBusy();
    EXPECT_EQ(table.scene.scoreboard().foeHealth(), 90);
    for (const char* deed : {"flinch", "throw", "windup"}) EXPECT_TRUE(heard(table, voice + deed)) << voice << deed;
    EXPECT_NE(table.stage.notices & static_cast<unsigned>(Notice::Threw), 0U);

    ChainTable last(Game(foeLevel(9, missile.missile), 1));
    last.play("a2-b2-c2");
    last.runWhileBusy();
    EXPECT_TRUE(heard(last, voice + "fall"));
    EXPECT_FALSE(heard(last, voice + "throw"));
  }
}

TEST(Riddle, ThePreviewShowsWherePiecesWillLand) {
  Level level = levelOf({"b__", "gy_", "rrr"}, 2, {Goal::about("token")});
  level.refill = false;
  ChainTable table(Game(level, 1));
  table.trace(chainOf("a3-b3-c3"));
  std::string landings;
  for (const Quad& quad : table.quads()) {
    if (quad.sprite < Sprite::FirstOfGame || quad.size.x > table.scene.layout().cell / 2.F) continue;
    const Vec at = table.scene.layout().toBoard(quad.center);
    landings += cellName(cellAt(static_cast<int>(at.x), static_cast<int>(at.y))) + ' ';
    landings += std::string(nameOf(quad.sprite)) + ", ";
  }
  EXPECT_EQ(landings, "a2 token-blue, a3 token-green, b3 token-yellow, ");
}

// Stands at the first frame of the finale.
struct WonTable : ChainTable {
  explicit WonTable(int moves, const std::string& rest = "*.-.o..", bool reducedMotion = false)
      : ChainTable(Game(levelOf({"rrrgbyg", rest, rest, rest, rest, rest, rest, rest, rest, rest, rest}, moves,
                                {Goal::collect(Color::Red, 3)}),
                        1),
                   reducedMotion) {
    play("a1-b1-c1");
    while (!scene.finale() && scene.busy()) scene.advance(1 / 60.F);
  }
};

TEST(Finale, CountsUpToTheTotalWithinThreeSeconds) {
  for (const bool reducedMotion : {false, true}) {
    for (const auto& [moves, rest] : {std::pair(1, "*.-.o.."), {4, "......."}, {kMaxMoves, "*.-.o.|"}}) {
      WonTable table(moves, rest, reducedMotion);
      const Finale& finale = table.scene.finale().value();
      int total = table.scene.game().score();
      int spare = moves - 1;
      const float seconds = table.runWhileBusy(60, [&] {
        EXPECT_GE(finale.total(), std::exchange(total, finale.total()));
        EXPECT_LE(finale.spareMoves(), std::exchange(spare, finale.spareMoves()));
        EXPECT_LE(total, table.scene.game().total());
      });
      EXPECT_LE(seconds, kLongestFinale);
      EXPECT_EQ(total, table.scene.game().total());
      EXPECT_EQ(spare, 0);
      EXPECT_EQ(table.scene.scoreboard().score(), table.scene.game().score());
      for (const Sign bonus : {Sign::Bomb, Sign::Rocket, Sign::Nova}) {
        table.settle();
        EXPECT_EQ(quadsOf(table, spriteOf(bonus)), 0);
      }
    }
  }
}

TEST(Finale, ATouchSkipsIt) {
  WonTable table(30);
  table.scene.advance(0.1F);
  table.down({3, 3});
  EXPECT_FALSE(table.scene.busy());
  EXPECT_EQ(table.scene.finale().value().total(), table.scene.game().total());
  EXPECT_EQ(table.movesMade(), 1);
}

TEST(Finale, IsLeftOutWithNothingToCountOrOfAWinThatIsOnlyWatched) {
  EXPECT_FALSE(WonTable(1, ".......").scene.finale().has_value());
  ChainTable watched(Game(levelOf({"rrr", "gby", "byg"}, 9, {Goal::collect(Color::Red, 3)}), 1));
  ASSERT_TRUE(watched.scene.demonstrate(chainOf("a1-b1-c1")));
  watched.runWhileBusy();
  EXPECT_EQ(watched.scene.game().status(), Status::Won);
  EXPECT_FALSE(watched.scene.finale().has_value());
}

}  // namespace
}  // namespace chainfall::chain
