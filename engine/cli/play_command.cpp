#include "cli/play_command.h"

#include "chain/formats/level.h"
#include "chain/formats/play.h"
#include "cli/console.h"
#include "cli/input.h"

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
  const Input<chain::LevelFile> level = loadLevel(options.file);
  if (!level.value) return level.status;

  if (!seed) seed = level.value->rules.seed;
  chain::Game game(level.value->rules, seed ? *seed : freshSeed());
  return playMoves(chain::stateLine(game), options.moves, [&](std::string_view text) -> Answer {
    const Reading<chain::Move> move = chain::readLegalMove(text, game);
    if (!move.value) return {false, move.problems.front().message()};
    game.play(*move.value);
    return {true, chain::stateLine(game)};
  });
}

}  // namespace chainfall::cli
