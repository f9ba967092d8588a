#include <gtest/gtest.h>

#include <filesystem>

#include "view/chain_table.h"

namespace chainfall::view {
namespace {

const std::vector<std::string> kBombs = {".......", ".*.S.*.", ".......", "-.III.-", ".......", "..*....",
                                         ".......", ".s.*.s.", ".......", "*..i..*", "......."};

template <class Check>
void forRandomMoves(int levels, Check check) {
  Random random(5, Stream::Seeds);
  for (int index = 0; index < levels && !::testing::Test::HasFailure(); ++index) {
    for (chain::Game game(chain::randomLevel(random), 1); game.status() == chain::Status::Playing;) {
      const chain::Move move = chain::randomMove(game.board(), random);
      SCOPED_TRACE(::testing::PrintToString(game.board()) + "\n" + chain::moveText(move));
      check(game, move);
      game.play(move);
    }
  }
}

TEST(Playback, EndsWithEveryPieceAtRestOnItsCell) {
  forRandomMoves(80, [](chain::Game game, const chain::Move& move) {
    const chain::Board before = game.board();
    chain::EventLog log;
    game.play(move, &log);
    for (const bool reducedMotion : {false, true}) {
      Playback playback(before, log, reducedMotion);
      playback.advance(playback.duration());
      ASSERT_TRUE(playback.finished());
      const std::vector<Pose> poses = playback.poses();
      ASSERT_EQ(static_cast<int>(poses.size()), (game.board().pieces() | game.board().ice()).count());
      for (const Pose& pose : poses) {
        const Cell cell = chain::cellAt(static_cast<int>(pose.center.x), static_cast<int>(pose.center.y));
        EXPECT_EQ(pose.sign, game.board().at(cell));
        EXPECT_NEAR((pose.center - centerOf(cell)).length() + (pose.size - Vec{1, 1}).length(), 0, 1e-4);
        EXPECT_NEAR(std::abs(pose.angle) + pose.shine + (1 - pose.opacity), 0, 1e-4);
      }
    }
  });
}

TEST(Playback, FallingPiecesNeverOverlap) {
  constexpr float kPieceRadius = 0.4F;
  forRandomMoves(25, [](chain::Game game, const chain::Move& move) {
    const chain::Board before = game.board();
    chain::EventLog log;
    if (game.play(move, &log); game.shuffled()) return;
    for (Playback playback(before, log, false); !playback.finished(); playback.advance(1 / 45.F)) {
      std::vector<Pose> pieces = playback.poses();
      // Those that are bursting or arriving swell past their cells on purpose.
      std::erase_if(pieces, [](const Pose& pose) {
        return chain::isIce(pose.sign) || pose.shine > 0 || pose.opacity < 1 || pose.size.y > 1;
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
  const chain::Level level =
      chain::levelOf(kBombs, 30,
                     {chain::Goal::collect(chain::Color::Red, 25), chain::Goal::clear(chain::Obstacle::Ice),
                      chain::Goal::clear(chain::Obstacle::Stone), chain::Goal::score(90'000)});
  ChainTable table(chain::Game(level, 3));
  while (table.scene.game().status() == chain::Status::Playing) {
    // Every other move is hurried by the next one's first touch.
    const chain::Move move = chain::randomMove(table.scene.game().board(), random);
    for (const Cell cell : move) table.scene.choose(cell);
    ASSERT_TRUE(table.scene.choose(move.back()));
    table.scene.advance(0.1F);
    if (table.movesMade() % 2 == 1) continue;
    table.runWhileBusy();
    EXPECT_EQ(table.scene.tally().score(), table.scene.game().score());
    for (int goal = 0; goal < level.goals.size(); ++goal) {
      EXPECT_EQ(table.scene.tally().goals()[goal], table.scene.game().progress(level.goals[goal]));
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
  chain::Game expected(chain::levelOf(kBombs), 1);
  expected.play(chain::chainOf("b2"));
  EXPECT_EQ(table.scene.game().position(), expected.position());
  EXPECT_NE(table.stage.notices & static_cast<unsigned>(Notice::Moved), 0U);
  EXPECT_EQ(table.scene.tally().score(), 0);
}

TEST(ChainScene, ComesToRestAfterAMoveAHeldChainAHintAndAWin) {
  ChainTable table(kBombs);
  const auto expectToRest = [&] {
    EXPECT_TRUE(table.scene.animating());
    table.settle();
    EXPECT_FALSE(table.scene.animating());
  };
  ASSERT_TRUE(table.scene.hint(chain::chainOf("b2-b3")));
  expectToRest();
  EXPECT_EQ(table.movesMade(), 0);
  table.trace(chain::chainOf("b2-b3"));
  expectToRest();
  table.up();
  expectToRest();
  table.scene.celebrate();
  expectToRest();
}

TEST(ChainScene, ADemonstrationMakesItsMove) {
  ChainTable table({"rrr", "gby", "byg"});
  EXPECT_FALSE(table.scene.demonstrate(chain::chainOf("a1-b1")));
  ASSERT_TRUE(table.scene.demonstrate(chain::chainOf("a1-b1-c1")));
  table.scene.cancel();
  table.runWhileBusy();
  EXPECT_EQ(table.scene.game().score(), 60);
}

TEST(ChainScene, UsesOnlySpritesThatItAskedForAndSoundsThatExist) {
  ChainTable table(chain::Game(chain::levelOf(kBombs, 20, {chain::Goal::collect(chain::Color::Red, 3)}), 1));
  const std::vector<Stamp> stamps = table.scene.stamps();
  const auto check = [&] {
    for (const Quad& quad : table.quads()) {
      ASSERT_TRUE(std::any_of(stamps.begin(), stamps.end(), [&](const Stamp& stamp) {
        return quad.sprite >= stamp.first && quad.sprite <= stamp.last;
      })) << kSpriteNames[static_cast<int>(quad.sprite)];
    }
  };
  table.trace(chain::chainOf("a4-a3"));
  check();
  table.play("c6");
  table.scene.celebrate();
  table.runWhileBusy(60, check);
  EXPECT_GT(table.stage.sounds.size(), 5U);
  const std::filesystem::path assets = CHAINFALL_ROOT "/web/assets";
  for (const std::string& sound : table.stage.sounds) EXPECT_TRUE(exists(assets / "audio" / (sound + ".ogg"))) << sound;
  for (const auto name : kSpriteNames) EXPECT_TRUE(exists(assets / "sprites" / (std::string(name) + ".svg"))) << name;
}

TEST(ChainScene, WithReducedMotionNoPieceLeavesACellAndNothingShakes) {
  ChainTable table(chain::Game(chain::levelOf(kBombs), 1), true);
  table.play("c6");
  table.scene.celebrate();
  table.runWhileBusy(60, [&] {
    for (const Quad& quad : table.quads()) {
      ASSERT_TRUE(quad.sprite < Sprite::Spark || quad.sprite >= Sprite::Digit0) << "no particles";
      if (quad.sprite > Sprite::Ice2) continue;
      const Vec at = table.scene.layout().toBoard(quad.center);
      ASSERT_NEAR(std::fmod(at.x, 1) + std::fmod(at.y, 1), 1, 1e-3);
    }
  });
}

TEST(Effects, FlashesAtMostThreeTimesASecond) {
  Stage stage;
  Effects effects(stage);
  DrawList list;
  int flashes = 0;
  for (int frame = 0; frame < 180; ++frame) {
    const auto glows = [&] {
      list.begin({});
      effects.drawParticles(list);
      return static_cast<int>(list.quads().size());
    };
    const int before = glows();
    effects.flash({}, 7);
    flashes += glows() - before;
    effects.advance(1 / 60.F);
  }
  EXPECT_GE(flashes, 3);
  EXPECT_LE(flashes, 9);
}

}  // namespace
}  // namespace chainfall::view
