#include "bots/signature.h"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "chain/game.h"
#include "support/files.h"

namespace chainfall::bots {
namespace {

// A new digest means that old saves and challenge links would replay wrongly: raise kRulesVersion with it.
TEST(Signature, IsThePinnedOne) {
  const auto pinned = nlohmann::json::parse(testing::readProjectFile("tests/fixtures/signature.json"));
  const Signature signature = rulesSignature();
  EXPECT_EQ(signature.digest, pinned["digest"]);
  EXPECT_EQ(chain::kRulesVersion, pinned["rulesVersion"]);

  EXPECT_GT(signature.moves, 20'000);
  for (const int covered : {signature.wins, signature.shuffles, signature.sealed, signature.rolling}) {
    EXPECT_GT(covered, 300);
  }
  EXPECT_GT(signature.stuck, 10);
}

}  // namespace
}  // namespace chainfall::bots
