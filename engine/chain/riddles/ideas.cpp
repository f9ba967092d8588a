#include "chain/riddles/ideas.h"

#include <algorithm>
#include <numeric>

#include "chain/rules/fall.h"
#include "chain/rules/turn.h"

namespace chainfall::chain {
namespace {

constexpr std::int64_t kEffortForIdeas = kUsualEffort / 5;

// The cell in which each cell's piece began the game.
using Origins = std::array<Cell, kCellSlots>;

Origins originsAfter(const Level& riddle, Position position, const Stroke& stroke, Origins origins) {
  EventLog log;
  playRiddleMove(riddle, position, stroke.cells, stroke.last, impactOf(Survey(position.board, riddle), stroke.cells),
                 &log);
  for (const Event& event : log) {
    const Origins before = origins;
    if (event.kind == Event::Kind::Travelled) origins[event.cell] = before[event.path.front()];
    if (event.kind != Event::Kind::Carried) continue;
    for (std::size_t step = 0; step < event.path.size(); ++step)
      origins[event.targets[step]] = before[event.path[step]];
  }
  return origins;
}

bool joinsGroups(const Level& riddle, const Board& board, Bitboard chain, const Origins& origins) {
  if ((chain - board.tokens()).any()) return false;
  Bitboard began;
  for (const Cell cell : chain) began |= Bitboard::of(origins[cell]);
  const Bitboard colored = riddle.board.cellsOf(board.at(chain.first()));
  return (began - joinedTo(Bitboard::of(began.first()), colored)).any();
}

bool changedColumns(Bitboard cells, const Origins& origins) {
  for (const Cell cell : cells) {
    if (columnOf(origins[cell]) != columnOf(cell)) return true;
  }
  return false;
}

bool anotherEndLoses(const Level& riddle, const Position& position, Bitboard chain) {
  Effort effort;
  for (const Cell last : chain) {
    if (lastCellAmong(position.board, chain, Bitboard::of(last), effort) == kNoCell) continue;
    const Position after = afterStroke(riddle, position, {chain, last});
    if (after.status == Status::Won) continue;
    const Solution solution = solve(riddle, after, {.effort = kEffortForIdeas, .enoughOpenings = 1});
    if (solution.proved && !solution.shortest()) return true;
  }
  return false;
}

bool uses(Idea idea, const Level& riddle, const Position& position, const Stroke& stroke, const Origins& origins) {
  const Board& board = position.board;
  const Impact impact = impactOf(Survey(board, riddle), stroke.cells);
  const Bitboard element = board.cellsOf(Element::named(nameOf(idea)));
  switch (idea) {
    case Idea::Join: return joinsGroups(riddle, board, stroke.cells, origins);
    case Idea::Spare: return isExtensible(board, stroke.cells);
    case Idea::Aim:
      return rewardOf(riddle.earns, impact) != Sign::Empty && anotherEndLoses(riddle, position, stroke.cells);
    case Idea::Ring: return (impact.enclosed & (impact.blasted | impact.fired | impact.hit)).any();
    case Idea::Combo: return impact.combo;
    case Idea::Rocket:
    case Idea::Column:
    case Idea::Bomb:
    case Idea::Nova: return (impact.fired & element).any() && impact.blasted.any();
    case Idea::Prism:
      return impact.matched.any() && (impact.matched - board.cellsOf(board.at(impact.matched.first()))).any();
    case Idea::Stone:
    case Idea::Ice:
    case Idea::Cage:
    case Idea::Moss: return (impact.hit & element).any();
    case Idea::Acorn: return afterStroke(riddle, position, stroke).board.cargo().count() < element.count();
    case Idea::Current: return changedColumns(impact.destroyed(), origins);
  }
  return false;
}

// True also if that is not known.
bool winsWithout(Idea idea, const Level& riddle, const Position& position, const Origins& origins) {
  if (position.status == Status::Won) return true;
  const Solution solution = solve(riddle, position, {.effort = kEffortForIdeas});
  return !solution.proved || std::ranges::any_of(solution.openings, [&](const Opening& opening) {
    const Stroke& stroke = opening.line.front();
    return !uses(idea, riddle, position, stroke, origins) &&
           winsWithout(idea, riddle, afterStroke(riddle, position, stroke),
                       originsAfter(riddle, position, stroke, origins));
  });
}

// True also if that is not known.
bool longestChainsWin(const Level& riddle, const Position& position, Effort& effort) {
  if (position.status != Status::Playing) return position.status == Status::Won;
  const std::vector<Stroke> longest = longestMoves(riddle, position, effort);
  return effort.ranOut() || std::ranges::any_of(longest, [&](const Stroke& stroke) {
           return longestChainsWin(riddle, afterStroke(riddle, position, stroke), effort);
         });
}

// The riddle with each of its parts left out in turn.
std::vector<Level> lesserRiddles(const Level& riddle) {
  std::vector<Level> lesser;
  const Board& board = riddle.board;
  const auto another = [&]() -> Level& { return lesser.emplace_back(riddle); };
  for (const Cell cell : (board.linkable() | board.obstacles() | board.cargo()) - board.tokens()) {
    Board& without = another().board;
    without.put(cell, Sign::Empty);
    drop(without);
  }
  for (const Cell cell : board.scrapable()) another().board.put(cell, Ground::Bare);
  for (int row = 0; row < board.rows(); ++row) {
    const Bitboard arrows = board.currents() & Bitboard::ofRow(row);
    if (arrows.any()) another().board.put(arrows, Ground::Bare);
  }
  if (riddle.combos) another().combos = false;
  if (riddle.hasRings()) another().earns = riddle.earns.with(riddle.earns.ringReward(), 0);
  return lesser;
}

}  // namespace

std::optional<Idea> ideaNamed(std::string_view name) {
  const auto found = std::ranges::find(kIdeaNames, name);
  return found == kIdeaNames.end() ? std::nullopt : std::optional(static_cast<Idea>(found - kIdeaNames.begin()));
}

std::string ideaNames() {
  std::string names;
  for (const std::string_view name : kIdeaNames) names.append(names.empty() ? "" : ", ").append(name);
  return names;
}

bool needs(const Level& riddle, Idea idea) {
  Origins origins{};
  std::iota(origins.begin(), origins.end(), 0);
  return !winsWithout(idea, riddle, openingOf(riddle), origins);
}

bool defeatsLongestChain(const Level& riddle) {
  Effort effort(kEffortForIdeas);
  return !longestChainsWin(riddle, openingOf(riddle), effort);
}

bool hasNothingIdle(const Level& riddle) {
  return std::ranges::all_of(lesserRiddles(riddle), [&](const Level& lesser) {
    const Solution solution = solve(lesser, {.effort = kEffortForIdeas, .enoughOpenings = 2});
    return solution.proved && (solution.shortest() != riddle.moves || solution.openings.size() > 1);
  });
}

bool isExtensible(const Board& board, Bitboard chain) {
  const Bitboard tokens = chain & board.tokens();
  if (tokens.none()) return false;
  Effort effort(kEffortForIdeas);
  for (const Cell cell : (chain.grown() - chain) & board.tokens()) {
    const Bitboard longer = chain | Bitboard::of(cell);
    const bool matches = (board.cellsOf(board.at(cell)) & tokens).any();
    if (matches && lastCellAmong(board, longer, possibleEnds(longer), effort) != kNoCell) return true;
  }
  return false;
}

}  // namespace chainfall::chain
