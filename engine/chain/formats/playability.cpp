#include "chain/formats/playability.h"

#include <algorithm>

#include "chain/formats/problem_kinds.h"
#include "chain/rules/currents.h"
#include "chain/rules/flow.h"
#include "chain/rules/notation.h"
#include "chain/rules/prospects.h"

namespace chainfall::chain {
namespace {

std::string cellList(Bitboard cells) {
  constexpr int kMostNamed = 8;
  std::string text;
  int named = 0;
  for (const Cell cell : cells) {
    if (named > 0) text += ", ";
    if (named++ == kMostNamed) return text + "...";
    text += cellName(cell);
  }
  return text;
}

void addCells(Report& report, Code code, Bitboard cells) {
  if (cells.any())
    report.add(code, itemPath("$.board", rowOf(cells.first())), {{"cells", cellList(cells)}}, cellNames(cells));
}

// A problem for each element among these cells' grounds.
void addGroundCells(Report& report, Code code, Bitboard cells, const Board& board) {
  while (cells.any()) {
    const std::string_view element = kindOf(board.groundAt(cells.first())).element;
    const Bitboard same = cells & board.cellsOf(Element::named(element));
    report.add(code, itemPath("$.ground", rowOf(same.first())), {{"cells", cellList(same)}, {"ground", element}},
               cellNames(same));
    cells -= same;
  }
}

void checkGone(const Goal& goal, const std::string& path, const BoardReading& board, Report& report) {
  const Subject& subject = goal.subject();
  const int placed = board.placed(subject.element);
  if (placed == 0 && subject.type == GoalType::Deliver) return report.add("no-acorn"_code, path);
  if (placed == 0) return report.add("no-obstacle"_code, path + ".obstacle", {{"obstacle", subject.name}});
  if (goal.amount > placed) {
    report.add("count-too-high"_code, path + ".count",
               {{"count", goal.amount}, {"subject", subject.name}, {"placed", placed}});
  }
  if (!board.board) return;
  const Bitboard cells = neverKnocked(*board.board) & board.board->cellsOf(Element{.signs = subject.element.signs});
  if (cells.none() || (goal.hasCount() && goal.amount <= placed - cells.count())) return;
  report.add("never-knocked"_code, itemPath("$.board", rowOf(cells.first())),
             {{"cells", cellList(cells)}, {"obstacle", subject.name}}, cellNames(cells));
}

void checkCollected(const Goal& goal, const std::string& path, const Level& rules, const BoardReading& board,
                    Report& report) {
  const int placed = board.placed(goal.subject().element);
  const auto add = [&](Code code, std::string_view key) {
    report.add(code, keyPath(path, key), {{"color", goal.subject().name}, {"count", goal.amount}, {"placed", placed}});
  };
  if (rules.isRiddle()) {
    if (placed < goal.amount) add("collect-impossible:riddle"_code, "count");
  } else if (!rules.colors.contains(goal.color())) {
    add(placed < goal.amount ? "collect-impossible"_code : "collect-not-refilled"_code, "color");
  }
}

void checkGoal(const ListedGoal& listed, const Level& rules, const SetupReading& setup, const BoardReading& board,
               Report& report) {
  const std::string path = itemPath("$.goals", listed.index);
  switch (listed.goal.subject().type) {
    case GoalType::Collect:
      if (board.counted && setup.hasColors) checkCollected(listed.goal, path, rules, board, report);
      break;
    case GoalType::Clear:
    case GoalType::Deliver:
      if (board.counted) checkGone(listed.goal, path, board, report);
      break;
    case GoalType::Defeat:
      if (!setup.namesFoe) report.add("no-foe"_code, path);
      break;
    case GoalType::Sweep:
      if (!rules.isRiddle()) {
        report.add("sweep-needs-riddle"_code, path);
      } else if (board.board && board.board->tokens().none()) {
        report.add("no-token"_code, path);
      }
      break;
    case GoalType::Score:
    case GoalType::Count: break;
  }
}

void checkGround(const Board& board, Report& report) {
  Bitboard misplaced;
  for (const Cell cell : board.grounded()) {
    if (!allows(board.groundAt(cell), board.at(cell))) misplaced |= Bitboard::of(cell);
  }
  addGroundCells(report, "ground-not-allowed"_code, misplaced - board.currents(), board);
  addGroundCells(report, "current-on-wall"_code, misplaced & board.currents(), board);
  addGroundCells(report, "current-too-short"_code, loneArrows(board), board);
}

void checkRiddle(const Level& rules, Report& report) {
  const Board& board = rules.board;
  addCells(report, "riddle-random-cell"_code, board.cellsOf(Sign::RandomToken));
  addCells(report, "riddle-bramble"_code, board.spreaders());
  addCells(report, "riddle-hanging"_code, hanging(board));
  if (board.cellsOf(Sign::RandomToken).none() && !hasLegalMove(board)) report.add("no-chain:riddle"_code, "$.board");
}

void checkRefilled(const Level& rules, Report& report) {
  const Board& board = rules.board;
  if (!mayHaveChain(board)) {
    report.add("no-chain"_code, "$.board");
  } else if (board.cellsOf(Sign::RandomToken).none() && !hasLegalMove(board)) {
    report.add("opening-shuffle"_code, "$.board");
  }
  const Flow flow = flowOf(board);
  const Bitboard forever = sealedForever(board) - board.currents();
  addCells(report, "sealed-at-start"_code, flow.sealed - forever - board.currents());
  addCells(report, "sealed-forever"_code, forever);
  const Bitboard mayBeMarked = Bitboard::all() - board.cellsOf(Sign::NoCell) - board.currents() - flow.sources;
  if (rules.foe && mayBeMarked.none()) report.add("foe-cannot-mark"_code, "$.foe");
}

void checkPowers(const Level& rules, Report& report) {
  const Board& board = rules.board;
  const auto isEarnedBonus = [&](const SignKind& kind) { return isBonus(kind.sign) && rules.earns.gives(kind.sign); };
  if (rules.combos && board.bonuses().count() < 2 && std::ranges::none_of(kSigns, isEarnedBonus))
    report.add("no-combo"_code, "$.combos");
  if (rules.hasRings() && !mayHaveRing(board))
    report.add("no-ring"_code, keyPath("$.earns", kindOf(rules.earns.ringReward()).element));
}

void checkBoard(const Level& rules, Report& report) {
  const Board& board = rules.board;
  checkGround(board, report);
  addCells(report, "acorn-on-exit"_code, board.cargo() & exitsOf(board));
  (rules.isRiddle() ? checkRiddle : checkRefilled)(rules, report);
  checkPowers(rules, report);
  // Thrown walls turn pieces into ways that the board alone does not show.
  if (rules.foe && kindOf(rules.foe->throws).makesWall()) return;
  addCells(report, "never-delivered"_code, neverDelivered(board));
  Bitboard unreached;
  for (const Cell cell : neverScraped(rules)) {
    if (allows(board.groundAt(cell), board.at(cell))) unreached |= Bitboard::of(cell);
  }
  addGroundCells(report, "never-reached"_code, unreached, board);
}

}  // namespace

void checkPlayability(const Level& rules, const SetupReading& setup, const std::vector<ListedGoal>& goals,
                      const BoardReading& board, Report& report) {
  for (const ListedGoal& listed : goals) checkGoal(listed, rules, setup, board, report);
  const auto defeats = [](const ListedGoal& listed) { return listed.goal.measure() == Measure::Harm; };
  if (setup.namesFoe && rules.isRiddle()) {
    report.add("riddle-foe"_code, "$.foe");
  } else if (setup.namesFoe && std::ranges::none_of(goals, defeats)) {
    report.add("no-defeat-goal"_code, "$.foe");
  }
  if (rules.isRiddle() && rules.weights != kEvenWeights) report.add("riddle-weights"_code, "$.weights");
  if (board.board) checkBoard(rules, report);
}

}  // namespace chainfall::chain
