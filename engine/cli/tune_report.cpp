#include "cli/tune_report.h"

#include <sstream>

#include "chain/design/assessment.h"
#include "chain/design/differences.h"
#include "chain/rules/notation.h"

namespace chainfall::cli {
namespace {

std::string tenthsOfPercent(int perThousand) {
  return std::to_string(perThousand / 10) + (perThousand % 10 == 0 ? "" : '.' + std::to_string(perThousand % 10)) + '%';
}

std::string namesOfCells(chain::Bitboard cells) {
  std::string text;
  for (const chain::Cell cell : cells) (text += text.empty() ? "" : ", ") += chain::cellName(cell);
  return text;
}

std::string differenceText(const chain::Difference& difference) {
  using Kind = chain::Difference::Kind;
  const std::string subject(difference.subject);
  const std::string numbers = std::to_string(difference.from) + " -> " + std::to_string(difference.to);
  const std::string cells = namesOfCells(difference.cells);
  switch (difference.kind) {
    case Kind::Moves: return "moves: " + numbers;
    case Kind::Amount: return subject + " goal: " + numbers;
    case Kind::AddGoal: return "goal added: " + subject + ' ' + std::to_string(difference.to);
    case Kind::AddColor: return "colour added: " + subject;
    case Kind::DropColor: return "colour dropped: " + subject;
    case Kind::Strengthen: return subject + " made stronger at " + cells;
    case Kind::Weaken: return subject + " made weaker at " + cells;
    case Kind::Add: return subject + " added at " + cells;
    case Kind::Remove: return subject + " removed at " + cells;
    case Kind::Shift: return subject + " moved from " + namesOfCells(difference.fromCells) + " to " + cells;
    case Kind::Weight: return "weight of " + subject + ": " + numbers;
    case Kind::Health: return "the foe's health: " + numbers;
    case Kind::Reward: return "tokens that earn a " + subject + ": " + numbers;
  }
  return {};
}

std::string starsLine(const chain::Level& before, const chain::Tuned& tuning) {
  const auto pair = [](const chain::Level& level) {
    return '[' + std::to_string(level.stars[0]) + ", " + std::to_string(level.stars[1]) + ']';
  };
  std::string line =
      "  stars: " + pair(before) + (before.stars == tuning.level.stars ? "" : " -> " + pair(tuning.level));
  if (tuning.check.wins == 0) return line + "; no game was won to fit them to\n";
  const std::array<chain::Count, 3> counts = chain::starCounts(tuning.level, tuning.check);
  const auto share = [&](int stars) {
    return std::to_string((chain::perThousand(counts[stars - 1], tuning.check.wins) + 5) / 10) + '%';
  };
  return line + "; of the wins, " + share(1) + " earn one, " + share(2) + " two and " + share(3) + " three\n";
}

std::string changeLines(const chain::Level& before, const chain::Tuned& tuned, const std::string& indent) {
  std::string lines;
  for (const chain::Difference& difference : chain::differencesBetween(before, tuned.level)) {
    lines += indent + differenceText(difference) + '\n';
  }
  for (const int goal : chain::idleGoals(tuned.level, tuned.check)) {
    lines += indent + "warning: the " + std::string(tuned.level.goals[goal].subject().name) +
             " goal decides nothing: it is nearly always met before the others. Give it more to do, or them less\n";
  }
  return lines;
}

std::string whyOutOfReach(const TuningCall& call, const chain::Tuning& tuning) {
  if (tuning.movesNeeded == 0) return "The bot does not win so often with any number of moves.";
  return "At that rate this board is about " + std::to_string(tuning.movesNeeded) +
         (tuning.movesNeeded == 1 ? " move's" : " moves'") + " work, and it has " + std::to_string(call.before.moves) +
         '.';
}

// The options that give this choice.
std::string optionsFor(const chain::Tuned& choice) {
  using Way = chain::Tuned::Way;
  switch (choice.way) {
    case Way::Gentle: break;
    case Way::OtherMoves: return "Without --keep moves";
    case Way::Unkept: return "Without --keep";
    case Way::Reshaped: return "With --reshape";
    case Way::Counted: return "With --reshape --keep board";
  }
  return {};
}

}  // namespace

std::string tuningReport(const TuningCall& call, const chain::Tuning& tuning, const chain::Tuned& made) {
  const chain::Level& before = call.before;
  if (before.isRiddle()) {
    return call.label + ": a riddle has no win rate to tune, since nothing in it is random. Use `chainfall solve`.\n";
  }
  const bool isChanged = !chain::differencesBetween(before, made.level).empty();
  std::ostringstream lines;
  lines << call.label << ": the " << chain::nameOf(call.bot) << " bot wins "
        << (isChanged ? tenthsOfPercent(tuning.rateBefore) + " -> " : "") << tenthsOfPercent(made.rate()) << " of "
        << made.check.games << " fresh games" << (before.seed ? " (this deal only)" : "") << '\n';
  if (call.target && !isChanged)
    lines << (made.reached ? "  nothing changed: it is near enough already\n" : "  nothing changed\n");
  lines << changeLines(before, made, "  ") << starsLine(before, made);
  if (!call.target || made.reached) return lines.str();
  lines << "  " << tenthsOfPercent(*call.target) << " is out of reach"
        << (tuning.choices.empty() ? "" : " of small changes") << ". " << whyOutOfReach(call, tuning) << '\n';
  for (const chain::Tuned& choice : tuning.choices) {
    lines << "  " << optionsFor(choice) << ", " << tenthsOfPercent(choice.rate()) << ":\n"
          << changeLines(before, choice, "    ");
  }
  return lines.str();
}

}  // namespace chainfall::cli
