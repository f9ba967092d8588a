#include "cli/play_command.h"

#include "cli/console.h"
#include "formats/level.h"
#include "formats/play.h"

namespace chainfall::cli {

int runPlay(const PlayOptions& options) {
  std::optional<std::uint32_t> seed;
  if (options.seed) {
    seed = parseSeed(*options.seed);
    if (!seed) return kBadCall;
  }
  if (options.file == "-" && options.moves == std::vector<std::string>{"-"}) {
    printError("the level and the moves cannot both come from standard input");
    return kBadCall;
  }
  const formats::Reading<std::string> bytes = readBytes(options.file);
  printProblems(stderr, options.file, bytes.problems);
  if (!bytes.value) return kBadCall;
  const formats::LevelReading level = formats::readLevel(*bytes.value);
  printProblems(stderr, options.file, level.problems);
  if (!level.value) return kBadInput;

  if (!seed) seed = level.value->rules.seed;
  chain::Game game(level.value->rules, seed ? *seed : freshSeed());
  return playMoves(formats::stateLine(game), options.moves, [&](std::string_view text) -> Answer {
    const formats::Reading<chain::Move> move = formats::readLegalMove(text, game);
    if (!move.value) return {false, move.problems.front().message()};
    game.play(*move.value);
    return {true, formats::stateLine(game)};
  });
}

}  // namespace chainfall::cli
