#include "cli/review_command.h"

#include "chain/formats/level.h"
#include "chain/formats/play.h"
#include "chain/review/review_lines.h"
#include "cli/console.h"
#include "cli/input.h"
#include "cli/solve_command.h"
#include "json/text.h"

namespace chainfall::cli {
namespace {

using chain::inMoves;

// All of them before any is reviewed, so that a slip in the last costs no wait and leaves no half of a review.
std::optional<std::vector<chain::Move>> readGameMoves(chain::Game game, const std::vector<std::string>& texts) {
  std::vector<chain::Move> moves;
  for (const std::string& text : texts) {
    const Reading<chain::Move> move = chain::readLegalMove(text, game);
    if (!move.value) {
      printError("move " + std::to_string(moves.size() + 1) + " (" + clipped(text) +
                 "): " + move.problems.front().message());
      return std::nullopt;
    }
    game.playLegal(*move.value);
    moves.push_back(*move.value);
  }
  return moves;
}

std::string reviewFigure(chain::Hundredths figure, bool withSign = false) {
  std::array<char, 24> text{};
  std::snprintf(text.data(), text.size(), withSign && figure != 0 ? "%+.2f" : "%.2f", inMoves(figure));
  return text.data();
}

std::string reviewRow(const std::array<std::string, 4>& cells, const std::string& rest = "") {
  std::array<char, 64> text{};
  std::snprintf(text.data(), text.size(), "%5s %7s %8s %8s", cells[0].c_str(), cells[1].c_str(), cells[2].c_str(),
                cells[3].c_str());
  const std::string row = text.data() + ("  " + rest);
  return row.substr(0, row.find_last_not_of(' ') + 1);
}

std::string reviewRow(int number, const chain::MoveReview& line) {
  const auto marked = [](chain::Hundredths figure, chain::Leaning leaning) {
    return reviewFigure(figure, true) + (leaning == chain::Leaning::Unclear ? ' ' : '*');
  };
  std::string chains = chain::moveText(line.move);
  if (line.better) {
    const std::string how =
        line.chance && line.better->chance
            ? " a " + std::to_string(*line.better->chance) + "% chance, against " + std::to_string(*line.chance) + '%'
            : " better by " + reviewFigure(line.better->gain);
    chains += (line.isMistake ? "  mistake;" : " ") + how + ": " + chain::moveText(line.better->move);
  } else if (line.isExcused()) {
    chains += "  no move found had a better chance";
  }
  return reviewRow({std::to_string(number), reviewFigure(line.needed), marked(line.skill, line.skillLeaning),
                    marked(line.luck, line.luckLeaning)},
                   chains);
}

std::string reviewEnding(const chain::Game& game, const chain::ReviewTotal& total) {
  std::string state = game.stuck() ? "stuck" : std::string(chain::statusName(game.status()));
  if (game.status() == chain::Status::Playing) state = "unfinished";
  return reviewRow({"all", reviewFigure(total.needed), reviewFigure(total.skill, true) + ' ',
                    reviewFigure(total.luck, true) + ' '},
                   state + "; skill and luck are each good to about " + reviewFigure(total.margin)) +
         "\n\nFigures are moves, measured against the skilled bot and not against people. * is clear of the noise.";
}

}  // namespace

int runReview(const ReviewOptions& options) {
  std::optional<std::uint32_t> seed;
  if (options.seed) {
    seed = parseSeed(*options.seed);
    if (!seed) return kBadCall;
  }
  const Input<chain::LevelFile> level = loadLevel(options.file);
  if (!level.value) return level.status;
  if (level.value->rules.isRiddle()) {
    const auto moves = readGameMoves(chain::Game(level.value->rules, 0), options.moves);
    return moves ? reviewRiddle(level.value->rules, *moves, options.json) : kBadInput;
  }
  if (!seed) seed = level.value->rules.seed;
  if (!seed) {
    printError("the level has no seed of its own, so give the one that the game was played with: --seed N");
    return kBadCall;
  }
  const auto moves = readGameMoves(chain::Game(level.value->rules, *seed), options.moves);
  if (!moves) return kBadInput;

  chain::Reviewer reviewer(level.value->rules, *seed);
  const chain::ReviewTotal& total = reviewer.total();
  if (!options.json) {
    printLine(reviewRow({"move", "needed", "skill ", "luck "}, "chain"));
    printLine(reviewRow({"par", reviewFigure(total.par), "", ""}));
  }
  for (const chain::Move& move : *moves) {
    const chain::MoveReview line = reviewer.review(move);
    if (!printLine(options.json ? jsonLine(chain::reviewLine<Json>(line)) : reviewRow(total.moves, line))) {
      return kBadCall;
    }
  }
  printLine(options.json ? jsonLine(chain::reviewLine<Json>(total)) : reviewEnding(reviewer.game(), total));
  if (total.unwonPercent > 0) {
    printError("the bot was stuck or had not won after " + std::to_string(total.horizon) + " moves in up to " +
               std::to_string(total.unwonPercent) + "% of its games from a position. Each counts as " +
               std::to_string(total.horizon) + " moves" + (total.winnable ? "." : ", so these figures say little."));
  }
  return kSuccess;
}

}  // namespace chainfall::cli
