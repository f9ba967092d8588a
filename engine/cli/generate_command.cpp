#include "cli/generate_command.h"

#include <map>

#include "chain/design/generator.h"
#include "chain/formats/naming.h"
#include "chain/formats/pack.h"
#include "cli/console.h"
#include "cli/generated_names.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/simulate_progress.h"
#include "json/text.h"

namespace chainfall::cli {
namespace {

// Prints everything that is wrong.
std::optional<std::vector<chain::LevelOrder>> parseOrders(const GenerateOptions& options) {
  bool sound = true;
  const auto take = [&]<class Item>(const std::optional<Item>& item) {
    sound = sound && item.has_value();
    return item.value_or(Item{});
  };
  const std::uint32_t count = take(parseCount("--count", options.count, chain::kMaxPackLevels));
  const std::uint32_t first = take(parseCount("--first", options.first, UINT32_MAX - chain::kMaxPackLevels));
  chain::LevelOrder order{.seed = take(parseSeed(options.seed)), .bot = take(chain::botNamed(options.bot))};
  if (!chain::botNamed(options.bot)) refuse("--bot", options.bot, "casual, skilled or expert");
  if (options.moves) order.moves = take(parseCount("--moves", *options.moves, chain::kMaxMoves));
  for (const std::string& name : options.with ? listItems(*options.with) : std::vector<std::string>()) {
    if (chain::addElementNamed(order.with, folded(name))) continue;
    refuse("--with", name, "some of " + chain::generatorElementNames());
    sound = false;
  }
  const std::vector<int> rates = options.targets ? take(parseTargets(*options.targets)) : std::vector<int>();
  if (!sound || !hasLevelForEach(rates, std::size_t{first} - 1 + count)) return std::nullopt;

  std::vector<chain::LevelOrder> orders(count, order);
  for (std::uint32_t place = 0; place < count; ++place) {
    orders[place].index = first - 1 + place;
    if (!rates.empty()) orders[place].rate = rates[orders[place].index % rates.size()];
  }
  return orders;
}

// Says what a level falls short in. False if it does.
bool reportShortfall(const chain::GeneratedLevel& made, std::size_t position) {
  const auto percent = [](int rate) { return std::to_string((rate + 5) / 10) + '%'; };
  const std::string level = "level " + std::to_string(position);
  if (!made.onTarget) {
    printError(level + ": " + percent(made.target) + " is out of reach. The nearest found is " + percent(made.rate) +
               '.');
  }
  if (!made.isSound) {
    printError(level +
               " fails the quality check: a goal decides little, games get stuck, or most moves go unused. "
               "Ask for other moves, another target or fewer elements.");
  }
  if (made.repeats) printError(level + ": no board was found that is unlike the others.");
  return made.onTarget && made.isSound && !made.repeats;
}

}  // namespace

int runGenerate(const GenerateOptions& options) {
  if (options.riddles) return runGenerateRiddles(options);
  std::optional<std::vector<chain::LevelOrder>> orders = parseOrders(options);
  const std::optional<std::uint32_t> threads = parseThreads(options.threads);
  if (!orders || !threads) return kBadCall;

  std::string original;
  if (options.like) {
    const Input<chain::LevelFile> reading = loadLevel(*options.like);
    if (!reading.value) return reading.status;
    if (reading.value->rules.isRiddle()) {
      printError(*options.like + " is a riddle, which has no win rate to match. Use `chainfall generate --riddles`.");
      return kBadInput;
    }
    original = reading.value->json;
    for (chain::LevelOrder& order : *orders) order.like = reading.value->rules;
  }

  ProgressBar bar(std::ssize(*orders), "levels");
  const auto levels = chain::generateLevels(*orders, static_cast<int>(*threads), [&](int done) { bar.show(done); });
  bar.erase();

  int status = kSuccess;
  std::vector<std::string> files;
  std::map<chain::Naming, int> uses;
  for (const chain::GeneratedLevel& made : levels) {
    const std::int64_t number = std::int64_t{(*orders)[files.size()].index} + 2;
    const chain::LevelReading file =
        options.like ? chain::writeVariation(made.level, original, number)
                     : chain::writeNamedLevel(made.level, namesOf(made.naming, ++uses[made.naming]));
    files.push_back(file.draft);
    if (!file.value) printProblems(stderr, "level " + std::to_string(files.size()), file.problems);
    if (!reportShortfall(made, files.size()) || !file.value) status = kBadInput;
  }
  const chain::FileReading pack = chain::writePack(files);
  printProblems(stderr, "the pack", pack.problems);
  printDocument(chain::formatFile(pack));
  return hasErrors(pack.problems) ? kBadInput : status;
}

}  // namespace chainfall::cli
