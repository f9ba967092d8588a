// The only file that includes CLI11, which is slow to compile. Each command is a plain function in a file of its own.
#include <CLI/CLI.hpp>
#include <memory>

#include "chain/riddles/ideas.h"
#include "cli/console.h"
#include "cli/format_command.h"
#include "cli/generate_command.h"
#include "cli/play_command.h"
#include "cli/review_command.h"
#include "cli/simulate_command.h"
#include "cli/solve_command.h"
#include "cli/tune_command.h"
#include "cli/twenty48_command.h"
#include "cli/validate_command.h"

namespace chainfall::cli {
namespace {

class Commands {
 public:
  Commands() {
    app_.set_version_flag("--version", "chainfall " CHAINFALL_VERSION);
    app_.require_subcommand(0, 1);
    app_.footer("Exit codes: 0 success, 1 a bad level or an illegal move, 2 a wrong call or an unreadable file.");
  }

  // The options live as long as the command.
  template <class Options>
  std::pair<CLI::App&, Options&> add(const char* name, const char* description, int (*action)(const Options&)) {
    const auto options = std::make_shared<Options>();
    CLI::App* command = app_.add_subcommand(name, description);
    command->callback([this, options, action] { status_ = action(*options); });
    return {*command, *options};
  }

  int run(int count, char** arguments) {
    try {
      app_.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? kSuccess : kBadCall;
    }
    if (!app_.get_subcommands().empty()) return status_;
    std::fputs(app_.help().c_str(), stderr);
    return kBadCall;
  }

 private:
  CLI::App app_{"Checks, formats and plays Chainfall's levels.", "chainfall"};
  int status_ = kSuccess;
};

void addValidate(Commands& commands) {
  auto [command, options] = commands.add("validate", "List every error and warning of levels and packs", runValidate);
  command.add_option("FILE", options.files, "Levels or packs; - reads standard input")->required();
  command.add_flag("--json", options.json, "Print one JSON line a file");
}

void addFormat(Commands& commands) {
  auto [command, options] = commands.add("format", "Print the canonical JSON of a level or a pack", runFormat);
  command.add_option("FILE", options.file, "A level or a pack; - reads standard input")->required();
}

void addPlay(Commands& commands) {
  auto [command, options] = commands.add("play", "Play a level: a JSON line for the opening and each move", runPlay);
  command.add_option("FILE", options.file, "A level")->required();
  command.add_option("MOVE", options.moves, "Chains such as a1-b2-b3; - reads them from standard input, one a line");
  command.add_option("--seed", options.seed, "0 to 4294967295; by default the level's own, or else a fresh one")
      ->type_name("N");
}

void addSimulate(Commands& commands) {
  auto [command, options] = commands.add("simulate", "Measure how often a bot wins levels", runSimulate);
  command.add_option("FILE", options.files, "Levels or packs; - reads standard input")->required();
  command.add_option("--bot", options.bot, "casual, skilled, expert or all")->type_name("NAME")->capture_default_str();
  command.add_option("--games", options.games, "Games for each level and bot")->type_name("N")->capture_default_str();
  command.add_option("--seed", options.seed, "Names the series of games; a level with a seed keeps its one deal")
      ->type_name("N")
      ->capture_default_str();
  command.add_option("--threads", options.threads, "By default all cores; results do not depend on it")->type_name("N");
  command.add_flag("--curve", options.curve, "Play past the level's move limit, for the win rate at every limit");
  command.add_option("--target", options.target, "Suggest moves and stars for this win rate")->type_name("PERCENT");
  command
      .add_option("--without", options.without,
                  "Tell the skilled bot nothing of this element, or of combos, rings or the foe, to see what knowing "
                  "it is worth")
      ->type_name("ELEMENT");
  command.add_flag("--best", options.best, "Print the shortest win, as arguments for `chainfall play`");
  command.add_flag("--luck", options.luck,
                   "Say whether luck or skill decides, and name a cruel, typical and kind seed");
  command.add_flag("--json", options.json, "Print one JSON line for each level and bot");
}

void addSolve(Commands& commands) {
  auto [command, options] = commands.add("solve", "Find a riddle's shortest win, or prove that it has none", runSolve);
  command.add_option("FILE", options.files, "Riddles or packs; - reads standard input")->required();
  command.add_option("--effort", options.effort, "Give up on a riddle after so many positions")
      ->type_name("N")
      ->capture_default_str();
  command.add_option("--threads", options.threads, "By default all cores; results do not depend on it")->type_name("N");
  command.add_flag("--grade", options.grade, "Also measure its choices, tempting moves and the bots' wins");
  command.add_flag("--json", options.json, "Print one JSON line a riddle");
  command.footer("The exit code is 1 if a riddle has no win, or if the effort ran out.");
}

void addReview(Commands& commands) {
  auto [command, options] = commands.add("review", "Tell how much of a game was skill and how much luck", runReview);
  command.add_option("FILE", options.file, "A level; - reads standard input")->required();
  command.add_option("MOVE", options.moves, "The game's chains, such as a1-b2-b3");
  command.add_option("--seed", options.seed, "The game's seed; by default the level's own")->type_name("N");
  command.add_flag("--json", options.json, "Print one JSON line a move, and one for the whole game");
}

void addTune(Commands& commands) {
  auto [command, options] = commands.add("tune", "Change a level or a pack until a bot wins it so often", runTune);
  command.add_option("FILE", options.file, "A level or a pack; - reads standard input")->required();
  command.add_option("--target", options.target, "The win rate; several, as 75,60,45, go to a pack's levels in turn")
      ->type_name("PERCENT");
  command.add_option("--bot", options.bot, "casual, skilled or expert")->type_name("NAME")->capture_default_str();
  command
      .add_option("--keep", options.keep,
                  "What must stay: moves, goals, colors, board, rewards or stars; it may be repeated")
      ->type_name("PART")
      ->allow_extra_args(false);
  command.add_flag("--reshape", options.reshape, "If need be, change an element by more than a third, or add a goal");
  command.add_flag("--stars", options.stars, "Tune only the stars, with no target");
  command.add_option("--seed", options.seed, "Names the games that are played")->type_name("N")->capture_default_str();
  command.add_option("--threads", options.threads, "By default all cores; results do not depend on it")->type_name("N");
  command.footer(
      "What changed goes to standard error. If a target is out of reach, the nearest level is printed, the "
      "larger changes that would reach it are listed, and the exit code is 1.");
}

void addGenerate(Commands& commands) {
  auto [command, options] = commands.add("generate", "Print a pack of new levels", runGenerate);
  command.add_flag("--riddles", options.riddles,
                   "Make riddles, of 2 to 6 --moves. --with may name " + chain::ideaNames());
  command.add_option("--count", options.count, "1 to 500 levels")->type_name("N")->capture_default_str();
  command.add_option("--target", options.targets, "Win rates, which repeat in turn; by default 60, or that of --like")
      ->type_name("PERCENT,...");
  command.add_option("--bot", options.bot, "casual, skilled or expert")->type_name("NAME")->capture_default_str();
  command.add_option("--moves", options.moves, "By default 10 to 35, as suits each board, or those of --like")
      ->type_name("N");
  command
      .add_option("--with", options.with,
                  "Only these: stone, ice, moss, cage, acorn, bramble, column, prism, nova, ring, current, foe, combos")
      ->type_name("ELEMENT,...");
  command.add_option("--like", options.like, "Make variations of this level")->type_name("FILE");
  command.add_option("--seed", options.seed, "Names the series of levels")->type_name("N")->capture_default_str();
  command.add_option("--first", options.first, "Start at this place in the series")
      ->type_name("N")
      ->capture_default_str();
  command.add_option("--threads", options.threads, "By default all cores; the pack does not depend on it")
      ->type_name("N");
}

void addTwenty48(Commands& commands) {
  auto [command, options] = commands.add("2048", "Play 2048: a JSON line for the opening and each move", runTwenty48);
  command.add_option("MOVE", options.moves, "left, right, up or down; - reads them from standard input, one a line");
  command.add_option("--seed", options.seed, "0 to 4294967295; by default a fresh one")->type_name("N");
  command.add_option("--board", options.board, "Start from these rows: 4,4,4,0/0,0,0,0/0,0,0,0/0,0,0,2")
      ->type_name("ROWS");
  command.add_option("--bot", options.botMoves, "After the given moves, let the bot make up to this many")
      ->check(CLI::Range(0, 1'000'000));
}

int run(int count, char** arguments) {
  Commands commands;
  addValidate(commands);
  addFormat(commands);
  addPlay(commands);
  addSimulate(commands);
  addSolve(commands);
  addReview(commands);
  addTune(commands);
  addGenerate(commands);
  addTwenty48(commands);
  const int status = commands.run(count, arguments);
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
  printError("cannot write to standard output");
  return kBadCall;
}

}  // namespace
}  // namespace chainfall::cli

int main(int count, char** arguments) {
  try {
    return chainfall::cli::run(count, arguments);
  } catch (const std::exception& error) {
    chainfall::cli::printError(error.what());
    return chainfall::cli::kBadCall;
  }
}
