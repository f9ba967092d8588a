#include "chain/bots/signature.h"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "chain/rules/game.h"
#include "support/files.h"

namespace chainfall::chain {
namespace {

// A new digest means that old saves and challenge links would replay wrongly. tests/wasm/signature.spec.ts refuses
// one without a new kRulesVersion.
TEST(Signature, IsThePinnedOne) {
  const auto pinned = nlohmann::json::parse(testing::readProjectFile("tests/fixtures/signature.json"));
  const Signature signature = rulesSignature();
  EXPECT_EQ(signature.digest, pinned["digest"]);
  EXPECT_EQ(kRulesVersion, pinned["rulesVersion"]);

  EXPECT_GT(signature.moves, 20'000);
  for (const int covered : {signature.wins, signature.shuffles, signature.sealed, signature.rolling}) {
    EXPECT_GT(covered, 300);
  }
  EXPECT_GT(signature.stuck, 10);
}

TEST(Signature, OfTheElementsIsThePinnedOne) {
  const auto pinned = nlohmann::json::parse(testing::readProjectFile("tests/fixtures/signature.json"));
  const Signature signature = elementsSignature();
  EXPECT_EQ(signature.digest, pinned["elementsDigest"]);
  for (const int covered : {signature.wins, signature.shuffles, signature.deliveries, signature.growths})
    EXPECT_GT(covered, 100);
}

TEST(Signature, OfThePowersIsThePinnedOne) {
  const auto pinned = nlohmann::json::parse(testing::readProjectFile("tests/fixtures/signature.json"));
  const Signature signature = powersSignature();
  EXPECT_EQ(signature.digest, pinned["powersDigest"]);
  for (const int covered : {signature.wins, signature.stuck, signature.rings, signature.combos, signature.parries})
    EXPECT_GT(covered, 100);
}

}  // namespace
}  // namespace chainfall::chain
