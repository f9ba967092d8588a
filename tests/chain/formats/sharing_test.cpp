#include <gtest/gtest.h>

#include "chain/formats/attempts.h"
#include "chain/formats/packed_link.h"
#include "chain/formats/samples.h"
#include "json/link_text.h"

namespace chainfall::chain {
namespace {

std::string packedSample(std::string_view bytes) { return must(writePackedLink(PackedLink::Kind::Pack, bytes).value); }

Texts packedErrors(const std::string& text) { return errorCodes(readPackedLink(text).problems); }

TEST(PackedLink, IsFoundInsideAMessage) {
  for (const std::string bytes : {"\xff\xff\xff", "\xff\xff\xff\xff", "five\xff"}) {
    const std::string link = "https://example.com/game/#" + packedSample(bytes);
    EXPECT_TRUE(link.ends_with('A'));
    const std::string wrapped = link.substr(0, 40) + "\r\n> " + link.substr(40);
    for (const std::string& text : {link, "#1! Try (" + link + ").", link + " and tell me", wrapped, link + "&x=1"}) {
      const PackedLink read = readPackedLink(text);
      EXPECT_EQ(read.kind, PackedLink::Kind::Pack) << text;
      EXPECT_EQ(read.bytes, bytes) << text;
    }
  }
  EXPECT_EQ(readPackedLink("#level=3").kind, PackedLink::Kind::None);
  EXPECT_EQ(readPackedLink("#pack").kind, PackedLink::Kind::None);
}

TEST(PackedLink, SaysWhyItIsRefused) {
  const std::string link = packedSample("some compressed bytes");
  for (std::size_t size = 6; size < link.size() - 2; ++size) {
    EXPECT_EQ(packedErrors(link.substr(0, size)), Texts{"link-cut-off"}) << size;
  }
  std::string changed = link;
  changed[25] = changed[25] == 'x' ? 'y' : 'x';
  EXPECT_EQ(packedErrors(changed), Texts{"packed-damaged"});
  EXPECT_EQ(packedErrors("pack=" + toBase64Url("Z\x02 and whatever it holds")), Texts{"newer-version"});
  EXPECT_EQ(packedErrors("pack=" + toBase64Url("Z\x01\xff\xff\xff\xff....")), Texts{"packed-too-large"});
  EXPECT_FALSE(writePackedLink(PackedLink::Kind::Pack, std::string(Limits{}.bytes + 1, 'x')).value);
}

TEST(Attempts, GetTheirResultsFromAReplay) {
  const std::vector<PlayedLevel> played = must(readAttempts(fixture("attempts-v1.json")).value);
  ASSERT_EQ(played.size(), 1U);
  std::vector<Status> ends;
  for (const Attempt& attempt : played[0].attempts) ends.push_back(attempt.end.status);
  EXPECT_EQ(ends, (std::vector{Status::Won, Status::Lost, Status::Playing}));
}

TEST(Attempts, ThatCannotBeVerifiedAreCounted) {
  const std::string file = fixture("attempts-v1.json");
  const auto told = [&](const std::string& from, const std::string& to) {
    const auto reading = readAttempts(replaced(file, from, to));
    return reading.problems.size() == 1 ? reading.problems[0].message() : "";
  };
  EXPECT_EQ(told("a2-b2-c2", "a2-b2-c1"), "Attempts left out because their moves cannot be played: 1.");
  EXPECT_EQ(told("\"rules\": 1", "\"rules\": 0"),
            "Attempts left out because another version of the rules played them: 1.");
  EXPECT_EQ(told("\"moves\": 2", "\"moves\": 0"), "Attempts left out because their level has errors: 3.");
  EXPECT_EQ(errorCodes(readAttempts(replaced(file, "\"version\": 1", "\"version\": 3")).problems),
            Texts{"newer-version"});
  EXPECT_EQ(errorCodes(readAttempts(file.substr(0, 200)).problems), Texts{"attempts-damaged"});
  EXPECT_EQ(errorCodes(readAttempts(file + std::string(Limits{}.bytes, ' ')).problems), Texts{"attempts-too-large"});
}

TEST(Attempts, BelongToALevelWhateverItsStars) {
  Level level = sampleLevel().rules;
  const std::string key = playKey(level);
  --level.stars[0];
  EXPECT_EQ(playKey(level), key);
  ++level.moves;
  EXPECT_NE(playKey(level), key);
}

}  // namespace
}  // namespace chainfall::chain
