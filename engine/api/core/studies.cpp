#include "api/core/studies.h"

#include <algorithm>
#include <functional>
#include <memory>

#include "api/core/arguments.h"
#include "api/core/study_json.h"
#include "chain/design/luck.h"

using namespace chainfall;

namespace {

struct StudyStep {
  bool done = true;
  double progress = 1;
  Json found;
};

std::function<StudyStep()> studyInHand;

// `describe` gets the result once there is one, and null before.
template <class Result, class Describe>
const char* beginStudy(chain::Work<Result> begun, chain::Count likelyGames, Describe describe) {
  studyInHand = [work = std::make_shared<chain::Work<Result>>(std::move(begun)), likelyGames, describe]() -> StudyStep {
    constexpr int kStepsInCall = 16;
    bool going = true;
    for (int step = 0; step < kStepsInCall && going; ++step) going = work->step();
    if (!going) {
      const Result result = work->finish();
      return {true, 1, describe(&result)};
    }
    // Past four fifths of the likely games, it creeps toward the end and never stands still.
    const double share = static_cast<double>(work->gamesPlayed()) / static_cast<double>(likelyGames);
    return {false, share < 0.8 ? share : 1 - 0.04 / (share - 0.6), describe(nullptr)};
  };
  return api::answerValue(nullptr);
}

chain::Kept keptIn(api::Arguments& arguments, int bits) {
  bits = arguments.number("kept", bits, (1 << chain::kKeptParts.size()) - 1);
  chain::Kept kept;
  for (std::size_t part = 0; part < chain::kKeptParts.size(); ++part)
    kept.*chain::kKeptParts[part].member = (bits >> part & 1) != 0;
  return kept;
}

// What both tuning and suggestions are asked for.
struct Retargeting {
  chain::LevelFile file;
  chain::Series series;
  int target = 0;
  chain::Kept kept;
};

Retargeting retargetingIn(api::Arguments& arguments, std::string_view level, int bot, std::uint32_t seed,
                          int winsPerThousand, int kept) {
  const chain::LevelFile file = arguments.take(chain::readLevel(level));
  return {file,
          {file.rules, arguments.bot(bot), seed},
          arguments.number("winsPerThousand", winsPerThousand, 1000),
          keptIn(arguments, kept)};
}

}  // namespace

const char* cf_begin_tuning(const char* level, std::uint32_t levelSize, int bot, std::uint32_t seed,
                            int winsPerThousand, int kept) {
  constexpr chain::Count kLikelyGames = 16'000;
  studyInHand = nullptr;
  api::Arguments arguments;
  const auto [file, series, target, parts] =
      retargetingIn(arguments, {level, levelSize}, bot, seed, winsPerThousand, kept);
  if (arguments.bad()) return arguments.answerProblems();
  return beginStudy(chain::tune(series, target, parts), kLikelyGames, [file = file](const chain::Tuning* tuning) {
    return tuning ? api::tuningJson(file, *tuning) : Json();
  });
}

const char* cf_begin_suggestions(const char* level, std::uint32_t levelSize, int bot, std::uint32_t seed,
                                 int winsPerThousand, int kept) {
  studyInHand = nullptr;
  api::Arguments arguments;
  const auto [file, series, target, parts] =
      retargetingIn(arguments, {level, levelSize}, bot, seed, winsPerThousand, kept);
  if (arguments.bad()) return arguments.answerProblems();
  const auto found = std::make_shared<chain::Suggestions>();
  return beginStudy(chain::suggestEdits(series, target, parts, *found), 12 * chain::panelGames(series.bot),
                    [file = file, found](const bool* /*done*/) { return api::suggestionsJson(file, *found); });
}

const char* cf_begin_cell_effects(const char* level, std::uint32_t levelSize, int bot, std::uint32_t seed) {
  studyInHand = nullptr;
  api::Arguments arguments;
  const chain::Series series{arguments.level(level, levelSize), arguments.bot(bot), seed};
  if (arguments.bad()) return arguments.answerProblems();
  const auto found = std::make_shared<std::vector<chain::CellEffect>>();
  return beginStudy(chain::measureCells(series, *found), chain::gamesToMeasureCells(series),
                    [found](const bool* /*done*/) { return api::cellEffectsJson(*found); });
}

const char* cf_begin_luck(const char* level, std::uint32_t levelSize, std::uint32_t seed) {
  constexpr chain::Count kLikelyGames = 9'000;
  studyInHand = nullptr;
  api::Arguments arguments;
  const chain::Level rules = arguments.level(level, levelSize);
  if (arguments.bad()) return arguments.answerProblems();
  return beginStudy(chain::measureLuck(rules, seed), kLikelyGames,
                    [](const chain::Luck* luck) { return luck ? chain::luckJson<Json>(*luck) : Json(); });
}

const char* cf_begin_finding_loss(const char* level, std::uint32_t levelSize, int bot, std::uint32_t seed) {
  studyInHand = nullptr;
  api::Arguments arguments;
  const chain::Series series{arguments.level(level, levelSize), arguments.bot(bot), seed};
  if (arguments.bad()) return arguments.answerProblems();
  return beginStudy(chain::findLoss(series), chain::panelGames(series.bot),
                    [](const std::optional<chain::LostGame>* loss) { return loss ? api::lossJson(*loss) : Json(); });
}

const char* cf_step_study() {
  StudyStep step = studyInHand ? studyInHand() : StudyStep{};
  if (step.done) studyInHand = nullptr;
  return api::answerJson({{"done", step.done}, {"progress", step.progress}, {"found", std::move(step.found)}});
}

const char* cf_assess(const char* level, std::uint32_t levelSize, const char* tally, std::uint32_t tallySize) {
  api::Arguments arguments;
  const chain::Level rules = arguments.level(level, levelSize);
  const chain::Tally counts = arguments.tally(tally, tallySize);
  return arguments.bad() ? arguments.answerProblems() : api::answerValue(api::assessmentJson(rules, counts));
}
