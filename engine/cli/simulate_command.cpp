#include "cli/simulate_command.h"

#include <algorithm>
#include <cstdlib>

#include "chain/bots/parallel.h"
#include "cli/console.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/simulate_luck.h"
#include "cli/simulate_progress.h"
#include "cli/simulate_report.h"
#include "json/document.h"

namespace chainfall::cli {
namespace {

struct Settings {
  std::vector<chain::Bot> bots;
  std::uint32_t games = 0;
  std::uint32_t seed = 0;
  int threads = 1;
  Extras extras;
  chain::Unseen unseen;
};

std::optional<std::vector<chain::Bot>> parseBots(const std::string& text) {
  if (text == "all") return std::vector(chain::kBots.begin(), chain::kBots.end());
  if (const std::optional<chain::Bot> bot = chain::botNamed(text)) return std::vector{*bot};
  return refuse("--bot", text, "casual, skilled, expert or all");
}

// Prints everything that is wrong.
std::optional<Settings> parseSettings(const SimulateOptions& options) {
  const auto chosenBots = parseBots(options.bot);
  const auto games = parseCount("--games", options.games, UINT32_MAX);
  const auto seed = parseSeed(options.seed);
  const auto threads = parseThreads(options.threads);
  auto unseen = options.without ? parseUnseen("--without", *options.without) : chain::Unseen{};
  if (options.without && options.bot != "skilled") unseen = refuse("--bot", options.bot, "skilled with --without");
  const auto target = options.target ? parseTarget(*options.target) : std::nullopt;
  if (!chosenBots || !games || !seed || !threads || !unseen || (options.target && !target)) return std::nullopt;
  return Settings{*chosenBots, *games, *seed, static_cast<int>(*threads), {options.curve, options.best, target},
                  *unseen};
}

// Adds a simulation for each sound level and each bot, and gives the exit code that the file calls for.
int plan(const std::string& path, const Settings& settings, std::vector<Simulation>& simulations) {
  const auto [levels, status] = loadSoundLevels(path);
  if (levels.empty() && status == kSuccess) printError(path + " holds no level");

  const bool playOn = settings.extras.curve || settings.extras.targetPerThousand;
  int riddles = 0;
  for (const auto& [file, positionInPack] : levels) {
    riddles += file.rules.isRiddle() ? 1 : 0;
    for (const chain::Bot bot : settings.bots) {
      simulations.push_back({.file = path,
                             .positionInPack = positionInPack,
                             .name = file.name,
                             .series = {file.rules, bot, settings.seed, playOn, settings.unseen}});
    }
  }
  if (riddles > 0) {
    printError(path + ": a riddle has no luck to measure, and one that no bot wins may well have a win. " +
               "`chainfall solve` says whether it does.");
  }
  return status;
}

// False if the output is closed or full, when playing on would be wasted.
bool print(const std::string& text) { return std::fputs(text.c_str(), stdout) >= 0 && std::fflush(stdout) == 0; }

}  // namespace

int runSimulate(const SimulateOptions& options) {
  const std::optional<Settings> settings = parseSettings(options);
  if (!settings) return kBadCall;

  // Every file is read first, so that a mistake shows before a long run and not after it.
  int status = kSuccess;
  std::vector<Simulation> simulations;
  for (const std::string& path : options.files) status = std::max(status, plan(path, *settings, simulations));
  if (!options.json && !simulations.empty()) print(simulationTableHead());

  ProgressBar bar(static_cast<chain::Count>(simulations.size()) * settings->games);
  chain::Count doneBefore = 0;
  std::optional<chain::Luck> luck;
  for (Simulation& simulation : simulations) {
    const auto start = std::chrono::steady_clock::now();
    simulation.tally = chain::simulateInParallel(simulation.series, settings->games, settings->threads,
                                                 [&](chain::Count done) { bar.show(doneBefore + done); });
    simulation.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    doneBefore += settings->games;
    // It belongs to the level, so it is measured with the first bot, and in the table it follows the last.
    if (options.luck && simulation.series.bot == settings->bots.front()) {
      luck.reset();
      if (!simulation.series.level.isRiddle())
        luck = chain::measureLuck(simulation.series.level, settings->seed).finish();
    }
    simulation.luck = luck;
    std::string text = (options.json ? simulationJsonLine : simulationTableRows)(simulation, settings->extras);
    if (luck && !options.json && simulation.series.bot == settings->bots.back()) text += luckLines(*luck);
    bar.erase();
    if (!print(text)) break;
  }
  return status;
}

}  // namespace chainfall::cli
