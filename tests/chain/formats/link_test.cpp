#include "chain/formats/link.h"

#include <gtest/gtest.h>

#include "chain/formats/samples.h"
#include "json/link_text.h"

namespace chainfall::chain {
namespace {

std::string linkFixture(const std::string& name) { return replaced(fixture(name), "\n", ""); }

Challenge sampleChallenge() { return {sampleLevel(), 7, readLink(fixture("challenge-link-v1.txt")).moves, "thin-ice"}; }

TEST(Link, NamesALevelOrAGame) {
  for (const char* text : {"#level=thin-ice&seed=5", "seed=5&utm=x&Level=thin%2Dice", "level%3Dthin-ice%26seed%3D5",
                           "https://example.org/?seed=1#level=thin-ice&seed=5&game=2048"}) {
    const Link link = readLink(text);
    EXPECT_EQ(link.kind, Link::Kind::Level) << text;
    EXPECT_EQ(link.campaignId, "thin-ice") << text;
    EXPECT_EQ(link.seed, 5U) << text;
  }
  EXPECT_EQ(readLink("#game=2048").kind, Link::Kind::Twenty48);
  for (const char* text : {"", "#", "#other=1&&"}) {
    EXPECT_EQ(readLink(text).kind, Link::Kind::None);
    EXPECT_TRUE(readLink(text).problems.empty());
  }
}

TEST(Link, NamesADay) {
  const std::pair<const char*, const char*> cases[] = {
      {"#daily", "daily"},
      {"Try https://example.org/#Daily, it is fun", "daily"},
      {"#daily&seed=5&utm=x", "daily"},
      {"#1 puzzle: https://example.org/#daily?utm_source=x", "daily"},
      {"#daily=2027-01-15&result=1aA5\r\n> 5bB7 7z, puzzle", "daily=2027-01-15&result=1aA55bB77z"},
      {"#daily=2027-01-15&result=1aA5 and so on", "daily=2027-01-15&result=1aA5"},
      {"#daily=2027/01/15", "daily=2027-01-15"},
      {"#daily=\xff", "daily=-"},
      {"#daily%3D2027-01-15%26result%3DaA55z).", "daily=2027-01-15&result=aA55z"}};
  for (const auto& [text, fragment] : cases) {
    const Link link = readLink(text);
    EXPECT_EQ(link.kind, Link::Kind::Daily) << text;
    EXPECT_EQ(link.fragment, fragment) << text;
    EXPECT_FALSE(link.seed) << text;
  }
  EXPECT_EQ(readLink("#daily fun: https://example.org/#level=3&result=x").fragment, "level=3");
}

TEST(Link, IsFoundInWhateverChatAndMailPutAroundIt) {
  for (const std::string& fragment :
       {std::string("daily=2027-01-15&result=aA55z"), std::string("level=3&seed=5"), std::string("game=2048"),
        levelLink(sampleLevel()), linkFixture("challenge-link-v1.txt")}) {
    const std::string link = "https://example.org/play/#" + fragment;
    const std::string encoded = replaced(replaced(link, "#", "%23"), "=", "%3D");
    for (const std::string& text :
         {"Try this: " + link, "#1 puzzle & more! " + link + " it is great, isn't it?", '<' + link + ">.",
          '(' + link + "), then tell me", "[Chainfall](" + link + ")", '<' + link + "|Chainfall>", "«" + link + "»",
          '*' + link + '*', '_' + link + '_', link + "!\r\n\r\nAnna", link + "?utm_source=x",
          link + "?utm_source=x&utm_medium=y", link + "&fbclid=Iw3", "\u2066" + link + "\u2069",
          replaced(link, "=", "=\u200b"), replaced(link, "=", "=3D=\r\n"), replaced(link, "=", "=\r\n> > "),
          "https://www.google.com/url?q=" + encoded + "&sa=D",
          "https://safe.example/?url=" + replaced(encoded, "%23", "%2523") + "&data=05"}) {
      const Link found = readLink(text);
      EXPECT_EQ(found.fragment, fragment) << text;
      EXPECT_FALSE(hasErrors(found.problems)) << text;
    }
  }
  EXPECT_EQ(readLink("#level=3&amp;seed=5").seed, 5U);
  EXPECT_EQ(errorCodes(readLink("#level=3&seed=1 000").problems), Texts{"bad-number"});
}

TEST(Link, ABadOneNamesItsCause) {
  const std::pair<std::string, const char*> cases[] = {{"level=", "link-bad-level"},
                                                       {"level=%ff", "link-bad-level"},
                                                       {"level=3&seed=-1", "bad-number"},
                                                       {"game=chess", "bad-choice"},
                                                       {"custom=e*30", "link-damaged"},
                                                       {"challenge=AAAAAAAA", "link-damaged"},
                                                       {"challenge=QwI", "newer-version"},
                                                       {"custom=" + std::string(1'500'000, 'A'), "link-too-large"},
                                                       {"custom=" + std::string(3'000'000, 'A'), "link-too-large"}};
  for (const auto& [text, code] : cases) EXPECT_EQ(errorCodes(readLink(text).problems), Texts{code});
}

TEST(Link, Version1CustomOpensWholeHoweverItIsPadded) {
  const std::string text = linkFixture("custom-link-v1.txt");
  EXPECT_EQ("custom=" + toBase64Url(sampleLevel().json) + "&seed=7", text);
  for (const char* ending : {"&", "==&", "%3D%3d&", ").&", "\r\n&"}) {
    EXPECT_EQ(must(readLink(replaced(text, "&", ending)).level).json, sampleLevel().json) << ending;
  }
}

TEST(Link, EveryCutIsCalledACut) {
  for (const std::string& whole : {levelLink(sampleLevel()), linkFixture("challenge-link-v1.txt")}) {
    for (std::size_t size = whole.find('='); size < whole.size(); ++size) {
      ASSERT_EQ(errorCodes(readLink(whole.substr(0, size)).problems), Texts{"link-cut-off"}) << size;
    }
  }
}

TEST(Challenge, Version1OpensWhole) {
  const Link link = readLink(fixture("challenge-link-v1.txt") + "&seed=1");
  EXPECT_EQ(must(link.level).json, sampleLevel().json);
  EXPECT_EQ(link.seed, 7U);
  EXPECT_EQ(link.campaignId, "thin-ice");
  EXPECT_EQ(must(link.result).score, 1320);
  EXPECT_EQ(must(link.result).movesLeft, 14);
  EXPECT_EQ(must(link.result).stars, 2);
  EXPECT_EQ("challenge=" + toBase64Url(writeChallenge(sampleChallenge())), linkFixture("challenge-link-v1.txt"));
}

TEST(Challenge, OnlyAWinHasAResult) {
  Challenge unfinished = sampleChallenge();
  unfinished.moves.pop_back();
  Challenge overlong = sampleChallenge();
  overlong.moves.push_back(overlong.moves.front());
  for (const Challenge& challenge : {unfinished, overlong}) {
    const Link link = readLink(challengeLink(challenge));
    EXPECT_FALSE(link.result);
    EXPECT_EQ(errorCodes(link.problems), Texts{"challenge-not-won"});
  }
}

TEST(Challenge, OtherRulesOpenTheLevelUnverified) {
  std::string bytes = writeChallenge(sampleChallenge());
  ++bytes[2];
  const ChallengeReading reading = readChallenge(bytes);
  EXPECT_EQ(must(reading.challenge).level.json, sampleLevel().json);
  EXPECT_FALSE(reading.result);
  EXPECT_FALSE(hasErrors(reading.problems));
  EXPECT_EQ(reading.problems.back().code.kind().code(), "challenge-other-rules");
}

}  // namespace
}  // namespace chainfall::chain
