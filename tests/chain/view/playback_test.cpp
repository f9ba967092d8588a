#include <gtest/gtest.h>

#include <filesystem>
#include <set>

#include "chain/view/table.h"

namespace chainfall::chain {
namespace {

const std::vector<std::string> kBombs = {".......", ".*.S.*.", ".......", "-.III.-", ".......", "..*....",
                                         ".......", ".s.*.s.", ".......", "*..i..*", "......."};

template <class Check>
void forRandomMoves(int levels, Check check) {
  Random random(5, Stream::Seeds);
  for (int index = 0; index < levels && !::testing::Test::HasFailure(); ++index) {
    const std::array makers = {randomLevel, randomLevelWithElements, randomLevelWithPowers, randomRiddle};
    for (Game game(makers[index % makers.size()](random), 1); game.status() == Status::Playing;) {
      const Move move = randomMove(game.board(), random);
      SCOPED_TRACE(::testing::PrintToString(game.board()) + "\n" + moveText(move));
      check(game, move);
      game.play(move);
    }
  }
}

TEST(Playback, EndsWithEveryPieceAtRestOnItsCell) {
  forRandomMoves(240, [](Game game, const Move& move) {
    const Bitboard marks = game.foe().marks;
    const Board before = game.board();
    EventLog log;
    game.play(move, &log);
    for (const bool reducedMotion : {false, true}) {
      Playback playback(before, marks, log, reducedMotion);
      playback.advance(playback.duration());
      ASSERT_TRUE(playback.finished());
      const std::vector<Pose> poses = playback.poses();
      ASSERT_EQ(static_cast<int>(poses.size()),
                (game.board().pieces() | game.board().obstacles() | game.board().caged()).count());
      Bitboard marked;
      for (const MarkPose& mark : playback.markPoses()) {
        marked |= Bitboard::of(mark.cell);
        EXPECT_NEAR(std::abs(mark.size - 1) + mark.flown + (1 - mark.opacity), 0, 1e-4);
      }
      ASSERT_EQ(marked, game.foe().marks);
      const std::vector<GroundPose> grounds = playback.groundPoses();
      ASSERT_EQ(std::ssize(grounds), game.board().grounded().count());
      for (const GroundPose& pose : grounds) {
        EXPECT_EQ(pose.ground, game.board().groundAt(pose.cell));
        EXPECT_NEAR(std::abs(pose.size - 1) + pose.shine + (1 - pose.opacity), 0, 1e-4);
      }
      for (const Pose& pose : poses) {
        const Cell cell = cellAt(static_cast<int>(pose.center.x), static_cast<int>(pose.center.y));
        EXPECT_EQ(pose.sign, game.board().at(cell));
        EXPECT_NEAR((pose.center - centerOf(cell)).length() + (pose.size - Vec{1, 1}).length(), 0, 1e-4);
        EXPECT_NEAR(std::abs(pose.angle) + pose.shine + (1 - pose.opacity), 0, 1e-4);
      }
    }
  });
}

TEST(Playback, FallingPiecesNeverOverlap) {
  constexpr float kPieceRadius = 0.4F;
  forRandomMoves(80, [](Game game, const Move& move) {
    const Board before = game.board();
    EventLog log;
    const Bitboard marks = game.foe().marks;
    if (game.play(move, &log); game.shuffled()) return;
    for (Playback playback(before, marks, log, false); !playback.finished(); playback.advance(1 / 45.F)) {
      std::vector<Pose> pieces = playback.poses();
      // Those that are bursting or arriving swell past their cells on purpose.
      std::erase_if(pieces, [&](const Pose& pose) {
        const Cell cell = cellAt(static_cast<int>(pose.center.x), static_cast<int>(std::max(pose.center.y, 0.F)));
        const bool caged = game.board().caged().has(cell) && pose.center == centerOf(cell);
        return kindOf(pose.sign).wall || caged || pose.shine > 0 || pose.opacity < 1 || pose.size.y > 1;
      });
      for (const Pose& a : pieces) {
        for (const Pose* b = pieces.data(); b != &a; ++b) {
          if ((a.center - b->center).length() >= (a.size.y + b->size.y) * kPieceRadius) continue;
          FAIL() << "at " << a.center.x << ", " << a.center.y << " and " << b->center.x << ", " << b->center.y;
        }
      }
    }
  });
}

TEST(ChainScene, TheHudEndsOnTheGamesOwnNumbers) {
  Random random(6, Stream::Seeds);
  const Level level = levelOf(
      kBombs, 30, {Goal::collect(Color::Red, 25), Goal::about("ice"), Goal::about("stone"), Goal::score(90'000)});
  ChainTable table(Game(level, 3));
  while (table.scene.game().status() == Status::Playing) {
    // Every other move is hurried by the next one's first touch.
    const Move move = randomMove(table.scene.game().board(), random);
    for (const Cell cell : move) table.scene.choose(cell);
    ASSERT_TRUE(table.scene.choose(move.back()));
    table.scene.advance(0.1F);
    if (table.movesMade() % 2 == 1) continue;
    table.runWhileBusy();
    EXPECT_EQ(table.scene.scoreboard().score(), table.scene.game().score());
    for (int goal = 0; goal < level.goals.size(); ++goal) {
      EXPECT_EQ(table.scene.scoreboard().goals()[goal], table.scene.game().progress(level.goals[goal]));
    }
  }
}

float secondsToSettle(const std::vector<std::string>& rows, const std::string& move, float framesASecond) {
  ChainTable table(rows);
  table.play(move);
  return table.runWhileBusy(framesASecond);
}

TEST(ChainScene, APlainMoveSettlesInAboutHalfASecond) {
  EXPECT_NEAR(secondsToSettle({"ggg", "byg", "rrr"}, "a3-b3-c3", 60), 0.5, 0.1);
  EXPECT_NEAR(secondsToSettle({"gby", "rbg", "ryb", "rgy"}, "a2-a3-a4", 60), 0.5, 0.1);
}

TEST(ChainScene, TakesAsLongAtAnyFrameRate) {
  const float at60 = secondsToSettle(kBombs, "b2", 60);
  for (const float rate : {30, 90, 120, 144}) EXPECT_NEAR(secondsToSettle(kBombs, "b2", rate), at60, 1 / 30.F) << rate;
}

TEST(ChainScene, ATenMinuteGapIsOneSlowFrame) {
  ChainTable table(kBombs);
  table.play("b2");
  table.scene.advance(600);
  EXPECT_NEAR(table.runWhileBusy() + 0.1F, secondsToSettle(kBombs, "b2", 60), 1 / 30.F);
}

TEST(ChainScene, ResolvesAMoveBeforeAnyFrameOfIt) {
  ChainTable table(kBombs);
  table.stage.notices = 0;
  table.play("b2");
  Game expected(levelOf(kBombs), 1);
  expected.play(chainOf("b2"));
  EXPECT_EQ(table.scene.game().position(), expected.position());
  EXPECT_NE(table.stage.notices & static_cast<unsigned>(Notice::Moved), 0U);
  EXPECT_EQ(table.scene.scoreboard().score(), 0);
}

TEST(ChainScene, ComesToRestAfterAMoveAHeldChainAHintAndAWin) {
  ChainTable table(kBombs);
  const auto expectToRest = [&] {
    EXPECT_TRUE(table.scene.animating());
    table.settle();
    EXPECT_FALSE(table.scene.animating());
  };
  ASSERT_TRUE(table.scene.hint(chainOf("b2-b3")));
  expectToRest();
  EXPECT_EQ(table.movesMade(), 0);
  table.trace(chainOf("b2-b3"));
  expectToRest();
  table.up();
  expectToRest();
  table.scene.celebrate();
  expectToRest();
}

TEST(ChainScene, ADemonstrationMakesItsMove) {
  ChainTable table({"rrr", "gby", "byg"});
  EXPECT_FALSE(table.scene.demonstrate(chainOf("a1-b1")));
  ASSERT_TRUE(table.scene.demonstrate(chainOf("a1-b1-c1")));
  table.scene.cancel();
  table.runWhileBusy();
  EXPECT_EQ(table.scene.game().score(), 60);
}

TEST(ChainScene, UsesOnlySpritesThatItAskedForAndSoundsThatExist) {
  ChainTable table(Game(levelOf(kBombs, 20, {Goal::collect(Color::Red, 3)}), 1));
  const std::vector<Stamp> stamps = table.scene.stamps();
  const auto check = [&] {
    for (const Quad& quad : table.quads()) {
      ASSERT_TRUE(std::any_of(stamps.begin(), stamps.end(), [&](const Stamp& stamp) {
        return quad.sprite >= stamp.first && quad.sprite <= stamp.last;
      })) << static_cast<int>(quad.sprite);
    }
  };
  table.trace(chainOf("a4-a3"));
  check();
  table.play("c6");
  table.scene.celebrate();
  table.runWhileBusy(60, check);
  EXPECT_GT(table.stage.sounds.size(), 5U);
  const std::filesystem::path assets = CHAINFALL_ROOT "/web/assets";
  for (const std::string& sound : table.stage.sounds) EXPECT_TRUE(exists(assets / "audio" / (sound + ".ogg"))) << sound;
}

TEST(ChainScene, EveryElementIsDrawnHeardAndCountedOnTheHud) {
  const std::filesystem::path assets = CHAINFALL_ROOT "/web/assets";
  Random random(4, Stream::Seeds);
  std::set<std::string> heard;
  for (std::uint32_t seed = 0; seed < 80; ++seed) {
    Level level = seed % 2 == 0 ? randomLevelWithElements(random) : randomLevelWithPowers(random);
    addClearingGoals(level, random);
    ChainTable table(Game(level, seed));
    const std::vector<Stamp> stamps = table.scene.stamps();
    for (const Stamp& stamp : stamps) ASSERT_NE(nameOf(stamp.first), "") << "the page could never fetch it";
    while (table.scene.game().status() == Status::Playing && table.movesMade() < 4) {
      const Move move = randomMove(table.scene.game().board(), random);
      for (const Cell cell : move) table.scene.choose(cell);
      const auto checkSprites = [&] {
        for (const Quad& quad : table.quads()) {
          ASSERT_TRUE(std::ranges::any_of(
              stamps, [&](const Stamp& stamp) { return quad.sprite >= stamp.first && quad.sprite <= stamp.last; }));
        }
      };
      checkSprites();
      ASSERT_TRUE(table.scene.choose(move.back()));
      table.runWhileBusy(10, checkSprites);
      for (int goal = 0; goal < level.goals.size(); ++goal) {
        ASSERT_EQ(table.scene.scoreboard().goals()[goal], table.scene.game().progress(level.goals[goal]));
      }
    }
    heard.insert(table.stage.sounds.begin(), table.stage.sounds.end());
  }
  for (const char* sound :
       {"moss", "cage", "acorn", "bramble", "grow", "column", "prism", "nova", "combo", "current", "parry"})
    EXPECT_TRUE(heard.contains(sound)) << sound;
  for (const std::string& sound : heard)
    EXPECT_TRUE(exists(assets / (sound.starts_with("foe-") ? "audio/foes" : "audio") / (sound + ".ogg"))) << sound;
  for (Sprite sprite{}; sprite <= kMarkSprite; sprite = sprite + 1) {
    const std::string name(nameOf(sprite));
    EXPECT_TRUE(name.empty() || exists(assets / "sprites" / (name + ".svg"))) << name;
  }
}

TEST(ChainScene, WithReducedMotionNoPieceLeavesACellAndNothingShakes) {
  ChainTable table(Game(levelOf(kBombs), 1), true);
  table.play("c6");
  table.scene.celebrate();
  table.runWhileBusy(60, [&] {
    for (const Quad& quad : table.quads()) {
      ASSERT_TRUE(quad.sprite < Sprite::Spark || quad.sprite >= Sprite::Digit0) << "no particles";
      if (quad.sprite < Sprite::FirstOfGame) continue;
      const Vec at = table.scene.layout().toBoard(quad.center);
      ASSERT_NEAR(std::fmod(at.x, 1) + std::fmod(at.y, 1), 1, 1e-3);
    }
  });
}

}  // namespace
}  // namespace chainfall::chain
