#include <algorithm>

#include "chain/formats/pack.h"
#include "chain/riddles/composer.h"
#include "cli/console.h"
#include "cli/generate_command.h"
#include "cli/options.h"
#include "cli/simulate_progress.h"
#include "json/text.h"

namespace chainfall::cli {
namespace {

std::optional<std::vector<chain::Idea>> parseIdeas(const std::string& text) {
  std::vector<chain::Idea> ideas;
  for (const std::string& name : listItems(text)) {
    const std::optional<chain::Idea> idea = chain::ideaNamed(folded(name));
    if (!idea) return refuse("--with", name, "some of " + chain::ideaNames());
    if (std::ranges::count(ideas, *idea) == 0) ideas.push_back(*idea);
  }
  if (std::ssize(ideas) <= chain::kMostRiddleIdeas) return ideas;
  return refuse("--with", text, "at most " + std::to_string(chain::kMostRiddleIdeas) + " in one riddle");
}

std::optional<int> parseRiddleMoves(const std::string& text) {
  for (int moves = chain::kFewestRiddleMoves; moves <= chain::kMostRiddleMoves; ++moves) {
    if (text == std::to_string(moves)) return moves;
  }
  return refuse("--moves", text,
                "a whole number from " + std::to_string(chain::kFewestRiddleMoves) + " to " +
                    std::to_string(chain::kMostRiddleMoves) + " for riddles");
}

// Prints everything that is wrong.
std::optional<std::vector<chain::RiddleOrder>> parseRiddleOrders(const GenerateOptions& options) {
  const auto count = parseCount("--count", options.count, chain::kMaxPackLevels);
  const auto first = parseCount("--first", options.first, UINT32_MAX - chain::kMaxPackLevels);
  const auto seed = parseSeed(options.seed);
  const auto moves = options.moves ? parseRiddleMoves(*options.moves) : chain::RiddleOrder().moves;
  const auto ideas = options.with ? parseIdeas(*options.with) : std::vector<chain::Idea>();
  const bool hasOthers = options.targets || options.like || options.bot != GenerateOptions().bot;
  if (hasOthers) printError("--target, --bot and --like are for levels with luck. Leave them out with --riddles.");
  if (!count || !first || !seed || !moves || !ideas || hasOthers) return std::nullopt;

  std::vector<chain::RiddleOrder> orders;
  for (std::uint32_t place = 0; place < *count; ++place) orders.push_back({*seed, *first - 1 + place, *moves, *ideas});
  return orders;
}

}  // namespace

int runGenerateRiddles(const GenerateOptions& options) {
  const auto orders = parseRiddleOrders(options);
  const auto threads = parseThreads(options.threads);
  if (!orders || !threads) return kBadCall;

  ProgressBar bar(std::ssize(*orders), "riddles");
  const auto riddles = chain::composeRiddles(*orders, static_cast<int>(*threads), [&](int done) { bar.show(done); });
  bar.erase();

  std::vector<std::string> files;
  for (const std::optional<chain::ComposedRiddle>& riddle : riddles) {
    if (riddle) files.push_back(chain::writeLevel(riddle->level).draft);
  }
  if (files.size() < riddles.size()) {
    printError(std::to_string(files.size()) + " of " + std::to_string(riddles.size()) +
               " riddles were found. Try fewer things in --with, or other --moves.");
  }
  const chain::FileReading pack = chain::writePack(files);
  printProblems(stderr, "the pack", pack.allProblems());
  if (!files.empty()) printDocument(chain::formatFile(pack));
  return files.size() < riddles.size() || hasErrors(pack.allProblems()) ? kBadInput : kSuccess;
}

}  // namespace chainfall::cli
