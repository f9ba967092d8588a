#include <gtest/gtest.h>
#include <poll.h>
#include <sys/stat.h>

#include <nlohmann/json.hpp>

#include "cli/shell.h"
#include "support/files.h"

namespace chainfall::testing {
namespace {

using Json = nlohmann::json;

const std::string kLevel = "tests/fixtures/formats/level-v1.json";
const std::string kPack = "tests/fixtures/formats/pack-v1.json";
const std::string kPlay = "chainfall play " + kLevel;
const std::string kPipeBadLevel = "sed 's/iIi/iZi/' " + kLevel + " | ";

bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

TEST(Command, HasHelpAndAVersion) {
  for (const char* call : {"--help", "validate --help", "format --help", "play --help", "--version"}) {
    const Outcome outcome = shell(std::string("chainfall ") + call);
    EXPECT_EQ(outcome.status, 0) << call;
    EXPECT_TRUE(has(outcome.out, "chainfall")) << call;
  }
}

TEST(Command, AWrongCallOrAnUnreadableFileExitsWith2) {
  const std::string play = "play " + kLevel;
  for (const std::string& call : std::vector<std::string>{
           "", "dance", "validate", "validate no-such-file", "validate tests", "format no-such-file", "format a b",
           "play no-such-file", "play - -", play + " --fast", play + " --seed", play + " --seed=-1",
           play + " --seed 4294967296", play + " --seed 1x", play + " --seed ''", play + " a1 -"}) {
    const Outcome outcome = shell("chainfall " + call);
    EXPECT_EQ(outcome.status, 2) << call;
    EXPECT_EQ(outcome.out, "") << call;
    EXPECT_NE(outcome.error, "") << call;
  }
  EXPECT_EQ(shell("chainfall format " + kLevel + " >&-").status, 2);
}

TEST(Validate, WarningsPassAndErrorsFail) {
  const Outcome good = shell("chainfall validate " + kLevel + ' ' + kPack);
  EXPECT_EQ(good.status, 0);
  EXPECT_TRUE(has(good.out, kPack + ": warning: $.levels[0].studio: ")) << good.out;
  const Outcome bad = shell(kPipeBadLevel + "chainfall validate - " + kLevel);
  EXPECT_EQ(bad.status, 1);
  EXPECT_TRUE(has(bad.out, "-: error: $.board[2] (d3): ")) << bad.out;
  EXPECT_TRUE(has(shell("chainfall validate /dev/zero").out, "[too-large]"));
}

TEST(Validate, JsonIsALineAFile) {
  const Outcome outcome = shell(kPipeBadLevel + "chainfall validate --json no-such-file - " + kPack);
  EXPECT_EQ(outcome.status, 2);
  ASSERT_EQ(outcome.lines().size(), 3);
  EXPECT_EQ(Json::parse(outcome.lines()[0])["problems"][0]["code"], "unreadable");
  const Json problem = Json::parse(outcome.lines()[1])["problems"][1];
  EXPECT_EQ(problem["severity"], "error");
  EXPECT_EQ(problem["path"], "$.board[2]");
  EXPECT_EQ(problem["cell"], "d3");
  EXPECT_TRUE(has(problem["message"].get<std::string>(), "\"Z\""));
  EXPECT_EQ(Json::parse(outcome.lines()[2])["file"], kPack);
}

TEST(Format, PrintsTheCanonicalTextOrNothing) {
  for (const std::string& file : {kLevel, kPack}) {
    EXPECT_EQ(shell("tr -d '\\n' <" + file + " | chainfall format -").out, readProjectFile(file));
  }
  const Outcome bad = shell(kPipeBadLevel + "chainfall format -");
  EXPECT_EQ(bad.status, 1);
  EXPECT_EQ(bad.out, "");
  EXPECT_TRUE(has(bad.error, "[bad-sign]"));
}

TEST(Play, AnswersEachMoveUntilAnIllegalOne) {
  const std::string win = kPlay + " --seed 7 b1-c1-d1-e1-f1 b3-b4-a5 d5-c5-b4-a3-a4-b3-b2-c3 c3-d2";
  const Outcome won = shell(win);
  EXPECT_EQ(won.status, 0);
  ASSERT_EQ(won.lines().size(), 5);
  EXPECT_EQ(Json::parse(won.lines()[1])["score"], 150);
  EXPECT_EQ(Json::parse(won.lines()[4])["status"], "won");
  const Outcome over = shell(win + " a2");
  EXPECT_EQ(over.status, 1);
  EXPECT_EQ(over.out, won.out);
  EXPECT_TRUE(has(over.error, "move 5 (a2): The game is over"));
  EXPECT_EQ(shell("chainfall play " + kPack).status, 1);
}

TEST(Play, TheSeedIsTheCallsOrTheLevelsOrAFreshOne) {
  EXPECT_EQ(shell(kPlay).out, shell(kPlay + " --seed 4294967295").out);
  EXPECT_NE(shell(kPlay).out, shell(kPlay + " --seed 0").out);
  const std::string unseeded = "grep -v seed " + kLevel + " | chainfall play -";
  const Outcome fresh = shell(unseeded);
  EXPECT_NE(fresh.out, shell(unseeded).out);
  EXPECT_EQ(fresh.out,
            shell(kPlay + " --seed " + std::to_string(std::stoul(fresh.error.substr(fresh.error.rfind(' '))))).out);
}

TEST(Play, AnswersEachLineAtOnceAndGoesOnAfterAnIllegalOne) {
  const std::string pipe = scratchPath("moves").string();
  ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
  std::FILE* output = startShell(kPlay + " --seed 7 - 2>/dev/null <'" + pipe + "'");
  std::ofstream input(pipe);
  std::filesystem::remove(pipe);
  const auto answerTo = [&](const std::string& lines) {
    input << lines << std::flush;
    pollfd waiting{fileno(output), POLLIN, 0};
    std::array<char, 1024> line{};
    if (poll(&waiting, 1, 30'000) != 1 || std::fgets(line.data(), line.size(), output) == nullptr) return Json();
    return Json::parse(line.data());
  };
  EXPECT_EQ(answerTo("")["movesLeft"], 18);
  for (const std::string& line : {std::string("b1-c1"), std::string("\"\xff\\"), std::string(70'000, 'a')}) {
    EXPECT_TRUE(answerTo(line + '\n').contains("error"));
  }
  EXPECT_EQ(answerTo("\nB1 C1 D1\r\n")["movesLeft"], 17);
  input.close();
  EXPECT_EQ(pclose(output), 0);
}

TEST(Play, StopsWhenItsOutputFailsAndFailsWhenItsInputDoes) {
  for (const std::string& command : {kPlay + " -", std::string("chainfall 2048 --seed 1 -")}) {
    const Outcome full = shell("yes left | " + command + " >/dev/full");
    EXPECT_EQ(full.status, 2) << command;
    EXPECT_TRUE(has(full.error, "cannot write")) << command;
    // With the signal ignored, a reader that has gone shows only as a failed write.
    EXPECT_TRUE(has(shell("trap '' PIPE; yes left | " + command + " | head -n 1").error, "cannot write")) << command;
    const Outcome unreadable = shell(command + " < .");
    EXPECT_EQ(unreadable.status, 2) << command;
    EXPECT_TRUE(has(unreadable.error, "cannot read the moves")) << command;
  }
}

TEST(Command, NoNameSteersTheTerminal) {
  const std::filesystem::path path = scratchPath("a\x1b[2J\xe2\x80\xae.json");
  std::ofstream(path)
      << R"({"name": "\u009b2J\u202e\u200f", "\u009b": 1, "moves": 1, "goals": [{"type": "score", "target": 1}], "board": ["...", "...", "..."]})";
  for (const char* command : {"simulate --games 1", "simulate --games 1 --json", "validate", "validate --json"}) {
    const Outcome outcome =
        shell(std::string("chainfall ") + command + " '" + path.string() + "' '" + path.string() + "x'");
    EXPECT_TRUE(has(outcome.out, "2J")) << command;
    for (const char* steering : {"\x1b", "\xc2\x9b", "\xe2\x80\xae", "\xe2\x80\x8f"})
      EXPECT_FALSE(has(outcome.out + outcome.error, steering)) << command;
  }
  const std::string file = " '" + path.string() + "'";
  for (const std::string& command : {"format" + file, "tune --stars" + file, "generate --target 99 --like" + file}) {
    const Outcome outcome = shell("chainfall " + command);
    EXPECT_TRUE(has(outcome.out, R"("name": "\u009B2J\u202E\u200F)")) << command;
    for (const char* steering : {"\x1b", "\xc2\x9b", "\xe2\x80\xae", "\xe2\x80\x8f"})
      EXPECT_FALSE(has(outcome.out + outcome.error, steering)) << command;
  }
  std::filesystem::remove(path);
}

TEST(Command, RefusesATargetThatIsAmbiguousOrSpare) {
  const std::string level = " tests/fixtures/formats/level-v1.json";
  for (const auto& [call, cause] : std::vector<std::pair<std::string, std::string>>{
           {"tune --target 62,5" + level, "Write 62.5 for one, or 62%,5% for two"},
           {"generate --count 3 --target 80,62,5%", "Write 62.5 for one"},
           {"simulate --target 62,5" + level, "62.5, with a point"},
           {"tune --target 62%,5%" + level, "2 rates for 1 level"},
           {"generate --count 2 --target 80,60,40", "3 rates for 2 levels"}}) {
    const Outcome outcome = shell("chainfall " + call);
    EXPECT_EQ(outcome.status, 2) << call;
    EXPECT_EQ(outcome.out, "") << call;
    EXPECT_TRUE(has(outcome.error, cause)) << outcome.error;
  }
}

TEST(Command, SaysInOneLineThatAFileIsForeign) {
  for (const std::string command : {"format", "play", "review", "simulate", "tune --stars", "generate --like"}) {
    const Outcome outcome = shell("chainfall " + command + " package.json");
    EXPECT_EQ(outcome.status, 1) << command;
    EXPECT_EQ(std::ranges::count(outcome.error, '\n'), 1) << outcome.error;
    EXPECT_TRUE(has(outcome.error, "[foreign]")) << command;
  }
}

}  // namespace
}  // namespace chainfall::testing
