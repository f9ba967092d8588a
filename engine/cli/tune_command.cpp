#include "cli/tune_command.h"

#include <algorithm>
#include <future>
#include <mutex>

#include "chain/formats/pack.h"
#include "cli/console.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/simulate_progress.h"
#include "cli/tune_report.h"
#include "json/text.h"

namespace chainfall::cli {
namespace {

struct TuneSettings {
  std::vector<int> targets;  // none, if only the stars are tuned
  chain::Bot bot = chain::Bot::Skilled;
  chain::Kept kept;
  std::uint32_t seed = 0;
  std::size_t threads = 1;

  std::optional<int> targetOf(std::size_t level) const {
    return targets.empty() ? std::nullopt : std::optional(targets[level % targets.size()]);
  }
};

std::optional<chain::Kept> parseKept(const std::vector<std::string>& options) {
  chain::Kept kept;
  for (const std::string& option : options) {
    for (const std::string& item : listItems(option)) {
      const auto part = std::ranges::find(chain::kKeptParts, folded(item), &chain::KeptPart::name);
      if (part == chain::kKeptParts.end())
        return refuse("--keep", item, "moves, goals, colors, board, rewards or stars");
      kept.*part->member = true;
    }
  }
  return kept;
}

std::optional<std::vector<int>> parseTuneTargets(const TuneOptions& options) {
  if (options.stars == options.target.has_value() || (options.stars && (!options.keep.empty() || options.reshape))) {
    printError(options.stars ? "--stars changes nothing but the stars, so it takes no --target, --keep or --reshape."
                             : "--target is required, such as --target 60. To tune only the stars, use --stars.");
    return std::nullopt;
  }
  return options.target ? parseTargets(*options.target) : std::vector<int>();
}

// Prints everything that is wrong.
std::optional<TuneSettings> parseTuneSettings(const TuneOptions& options) {
  const auto targets = parseTuneTargets(options);
  const auto bot = chain::botNamed(options.bot);
  if (!bot) refuse("--bot", options.bot, "casual, skilled or expert");
  const auto kept = parseKept(options.keep);
  const auto seed = parseSeed(options.seed);
  const auto threads = parseThreads(options.threads);
  if (!targets || !bot || !kept || !seed || !threads) return std::nullopt;
  return TuneSettings{*targets, *bot, *kept, *seed, *threads};
}

// A level to a thread, so the number of threads changes no result.
std::vector<chain::Tuning> tuneEach(const std::vector<chain::LevelFile>& levels, const TuneSettings& settings) {
  std::vector<chain::Tuning> tunings(levels.size());
  ProgressBar bar(static_cast<chain::Count>(levels.size()), "levels");
  std::size_t next = 0;
  chain::Count done = 0;
  std::mutex mutex;
  const auto work = [&] {
    std::unique_lock lock(mutex);
    while (next < levels.size()) {
      const std::size_t index = next++;
      lock.unlock();
      const chain::Series series{levels[index].rules, settings.bot, settings.seed};
      const std::optional<int> target = settings.targetOf(index);
      tunings[index] = (target ? chain::tune(series, *target, settings.kept) : chain::tuneStars(series)).finish();
      lock.lock();
      bar.show(++done);
    }
  };
  std::vector<std::future<void>> helpers;
  for (std::size_t started = 1; started < std::min(settings.threads, levels.size()); ++started) {
    helpers.push_back(std::async(std::launch::async | std::launch::deferred, work));
  }
  work();
  for (std::future<void>& helper : helpers) helper.get();
  bar.erase();
  return tunings;
}

}  // namespace

int runTune(const TuneOptions& options) {
  const std::optional<TuneSettings> settings = parseTuneSettings(options);
  if (!settings) return kBadCall;
  const Input<chain::FileReading> input = loadFile(options.file);
  if (!input.value) return input.status;
  const chain::FileReading& file = *input.value;
  if (!file.levels.empty() && !hasLevelForEach(settings->targets, file.levels.size())) return kBadCall;

  const bool isPack = file.kind == chain::FileReading::Kind::Pack;
  std::vector<chain::LevelFile> levels;
  for (const chain::LevelReading& level : file.levels) {
    if (level.value) levels.push_back(*level.value);
  }
  if (levels.empty()) printError(options.file + " holds no level");
  const std::vector<chain::Tuning> tunings = tuneEach(levels, *settings);

  int status = kSuccess;
  std::vector<std::string> tuned;
  for (std::size_t index = 0; index < levels.size(); ++index) {
    const chain::LevelFile& level = levels[index];
    std::string label = options.file;
    if (isPack) label += " #" + std::to_string(index + 1);
    if (!level.name.empty()) label += ' ' + quote(level.name);
    const chain::Tuned& made = options.reshape ? tunings[index].reshaped() : tunings[index].gentle;
    const TuningCall call{printable(label), level.rules, settings->bot, settings->targetOf(index)};
    std::fputs(tuningReport(call, tunings[index], made).c_str(), stderr);
    tuned.push_back(chain::rewriteLevel(file, index, made.level));
    if (!made.reached) status = kBadInput;
  }
  const std::string text =
      isPack ? chain::formatFile(chain::writePack(tuned, file.packDraft)) : chain::formatLevel(tuned.front());
  printDocument(text);
  return status;
}

}  // namespace chainfall::cli
