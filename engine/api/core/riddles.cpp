#include "api/core/riddles.h"

#include <algorithm>
#include <climits>

#include "api/core/arguments.h"
#include "chain/formats/play.h"
#include "chain/riddles/composer.h"
#include "chain/riddles/hints.h"
#include "chain/riddles/repairs.h"
#include "chain/rules/notation.h"

using namespace chainfall;

namespace {

constexpr std::int64_t kEffortInStep = 500'000;
constexpr std::size_t kMostListedOpenings = 1'000;

struct RiddleInHand {
  RiddleInHand(const chain::Level& rules, const chain::Inquiry& inquiry)
      : level(rules), solver(rules, chain::openingOf(rules), inquiry) {}

  chain::Level level;
  chain::Solver solver;
};

std::optional<RiddleInHand> riddleInHand;

// Adds an error to the reading of any other level.
Reading<chain::LevelFile> onlyRiddle(Reading<chain::LevelFile> reading) {
  if (!reading.value || reading.value->rules.isRiddle()) return reading;
  return {.problems = oneProblem("bad-choice", {{"value", "true"}, {"key", "refill"}, {"allowed", "false"}})};
}

std::vector<std::string_view> commaParted(std::string_view text) {
  std::vector<std::string_view> items;
  for (; !text.empty(); text.remove_prefix(std::min(items.back().size() + 1, text.size())))
    items.push_back(text.substr(0, text.find(',')));
  return items;
}

Reading<std::vector<chain::Idea>> readIdeas(std::string_view names) {
  std::vector<chain::Idea> ideas;
  for (const std::string_view name : commaParted(names)) {
    const std::optional<chain::Idea> idea = chain::ideaNamed(name);
    if (!idea) {
      return {.problems = oneProblem("bad-choice",
                                     {{"value", shownText(name)}, {"key", "with"}, {"allowed", chain::ideaNames()}})};
    }
    if (std::ranges::count(ideas, *idea) == 0) ideas.push_back(*idea);
  }
  return {ideas};
}

Json solutionJson(const chain::Level& level, const chain::Solution& solution) {
  Json wins = Json::array();
  for (const chain::Opening& opening : solution.openings) {
    if (wins.size() == kMostListedOpenings) break;
    wins.push_back({{"place", opening.place},
                    {"moves", chain::movesJson(chain::movesOf(level, chain::openingOf(level), opening.line))}});
  }
  const std::optional<int> shortest = solution.shortest();
  return {{"proved", solution.proved},
          {"moves", level.moves},
          {"shortest", shortest ? Json(*shortest) : Json()},
          {"openings", solution.openings.size()},
          {"wins", std::move(wins)},
          {"noWinWithin", solution.noWinWithin},
          {"effort", solution.effort}};
}

}  // namespace

const char* cf_begin_solving(const char* level, std::uint32_t levelSize, int effort, int onlyDepth, int part,
                             int parts) {
  constexpr int kMostParts = 1'024;
  riddleInHand.reset();
  api::Arguments arguments;
  const chain::LevelFile file = arguments.take(onlyRiddle(chain::readLevel({level, levelSize})));
  chain::Inquiry inquiry{.onlyDepth = arguments.number("onlyDepth", onlyDepth, chain::kMaxMoves)};
  if (effort >= 0) inquiry.effort = effort;
  inquiry.parts = std::max(arguments.number("parts", parts, onlyDepth > 0 ? kMostParts : 1), 1);
  inquiry.part = arguments.number("part", part, inquiry.parts - 1);
  if (arguments.bad()) return arguments.answerProblems();
  riddleInHand.emplace(file.rules, inquiry);
  return api::answerValue(inquiry.effort);
}

const char* cf_step_solving() {
  if (!riddleInHand) return api::answerJson(nullptr);
  chain::Solver& solver = riddleInHand->solver;
  bool going = true;
  for (const std::int64_t until = solver.spent() + kEffortInStep; going && solver.spent() < until;) {
    going = solver.tryFirstMove() || solver.deepen();
  }
  const Json step = {{"depth", solver.depth()},
                     {"progress", static_cast<double>(solver.firstMovesTried()) / (solver.firstMoves() + 1)},
                     {"found", going ? Json() : solutionJson(riddleInHand->level, solver.solution())}};
  if (!going) riddleInHand.reset();
  return api::answerJson(step);
}

const char* cf_grade_riddle(const char* level, std::uint32_t levelSize) {
  api::Arguments arguments;
  const chain::Level rules = arguments.take(onlyRiddle(chain::readLevel({level, levelSize}))).rules;
  if (arguments.bad()) return arguments.answerProblems();
  const chain::Solution solution = chain::solve(rules);
  return api::answerValue(solution.shortest() ? chain::gradeJson<Json>(chain::gradeOf(rules, solution)) : Json());
}

const char* cf_riddle_hint(const char* level, std::uint32_t levelSize, const char* moves, std::uint32_t movesSize) {
  api::Arguments arguments;
  const chain::Level rules = arguments.take(onlyRiddle(chain::readLevel({level, levelSize}))).rules;
  if (arguments.bad()) return arguments.answerProblems();
  chain::Game game(rules, 0);
  std::vector<chain::Move> played;
  for (const std::string_view text : commaParted({moves, movesSize})) {
    played.push_back(arguments.take(chain::readLegalMove(text, game)));
    if (arguments.bad()) return arguments.answerProblems();
    game.playLegal(played.back());
  }
  const chain::RiddleHint hint = chain::riddleHint(rules, played);
  return api::answerValue({{"proved", hint.proved},
                           {"after", hint.after ? Json(*hint.after) : Json()},
                           {"win", chain::movesJson(hint.win)}});
}

const char* cf_try_repair(const char* level, std::uint32_t levelSize, int shortest, int change) {
  api::Arguments arguments;
  const chain::LevelFile file = arguments.take(onlyRiddle(chain::readLevel({level, levelSize})));
  const int moves = arguments.number("shortest", shortest, chain::kMaxMoves);
  const int index = arguments.number("change", change, INT_MAX);
  if (arguments.bad()) return arguments.answerProblems();

  const std::vector<chain::CellChange> changes = chain::cellChangesFor(file.rules);
  Json outcome = {{"changes", changes.size()}, {"repair", nullptr}};
  if (index >= std::ssize(changes)) return api::answerValue(std::move(outcome));
  const auto solution = chain::tryRepair(file.rules, moves > 0 ? std::optional(moves) : std::nullopt, changes[index]);
  const auto mended =
      solution ? chain::writeLevel(chain::changed(file.rules, changes[index]), file.json).value : std::nullopt;
  if (solution && mended) {
    outcome["repair"] = {{"cell", chain::cellName(changes[index].cell)},
                         {"sign", std::string(1, chain::letterOf(changes[index].sign))},
                         {"shortest", solution->shortest().value_or(0)},
                         {"openings", solution->openings.size()},
                         {"level", mended->json}};
  }
  return api::answerValue(std::move(outcome));
}

const char* cf_generate_riddle(std::uint32_t seed, std::uint32_t index, int moves, const char* ideas,
                               std::uint32_t ideasSize) {
  api::Arguments arguments;
  const chain::RiddleOrder order{seed, index,
                                 arguments.number("moves", moves, chain::kMostRiddleMoves, chain::kFewestRiddleMoves),
                                 arguments.take(readIdeas({ideas, ideasSize}))};
  arguments.number("with", static_cast<int>(order.with.size()), chain::kMostRiddleIdeas);
  if (arguments.bad()) return arguments.answerProblems();
  const std::optional<chain::ComposedRiddle> riddle = chain::composeRiddle(order);
  if (!riddle) return api::answerValue(nullptr);
  const chain::LevelFile file = arguments.take(chain::writeLevel(riddle->level));
  if (arguments.bad()) return arguments.answerProblems();
  return api::answerValue({{"level", file.json},
                           {"solution", chain::movesJson(riddle->solution)},
                           {"grade", chain::gradeJson<Json>(riddle->grade)}});
}
