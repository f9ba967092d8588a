#include "chain/rules/position.h"

#include "chain/rules/move.h"

namespace chainfall::chain {
namespace {

// By sign. Looking one up by its name would take most of a debug build's move.
constexpr auto kElementsOfSigns = [] {
  std::array<Element, kSignCount> elements{};
  for (const SignKind& kind : kSigns) elements[static_cast<int>(kind.sign)] = Element::named(kind.element);
  return elements;
}();

// A board keeps its shape, and gains no obstacle or acorn but those that spread or are thrown. A wall stays where it
// was.
bool signsFit(const Board& start, const Board& board, Sign thrown) {
  if (board.columns() != start.columns() || board.rows() != start.rows()) return false;
  if (board.cellsOf(Sign::NoCell) != start.cellsOf(Sign::NoCell)) return false;
  return board.cellsOf(Sign::RandomToken).none() &&
         std::all_of(kSigns.begin(), kSigns.end(), [&](const SignKind& kind) {
           if (kind.role != Role::Obstacle && kind.role != Role::Cargo) return true;
           const Element element = kElementsOfSigns[static_cast<int>(kind.sign)];
           if (isAmong(thrown, element.signs)) return true;
           const Bitboard before = start.cellsOf(element);
           const Bitboard now = board.cellsOf(element);
           if (kind.spreads) return now.none() || before.any();
           return kind.wall ? (now - before).none() : now.count() <= before.count();
         });
}

bool groundFits(const Board& start, const Board& board, Ground thrown) {
  if (board.currents() != start.currents()) return false;
  for (const Cell cell : board.grounded()) {
    const Ground ground = board.groundAt(cell);
    if (ground != thrown && ground != start.groundAt(cell) && ground != weakened(start.groundAt(cell))) return false;
    if (!allows(ground, board.at(cell))) return false;
  }
  return true;
}

bool foeFits(const Level& level, const FoeState& foe) {
  if (!level.foe) return foe == FoeState();
  const Bitboard cells = foe.stands() ? Bitboard::all() - level.board.cellsOf(Sign::NoCell) : Bitboard{};
  return foe.health >= 0 && foe.health <= level.foe->health && level.colors.contains(foe.weak) &&
         foe.marks.count() <= level.foe->count && (foe.marks - cells).none();
}

}  // namespace

Status statusOf(const Level& level, const Position& position) {
  if (goalsMet(level, position)) return Status::Won;
  return position.movesLeft > 0 && hasLegalMove(position.board) ? Status::Playing : Status::Lost;
}

Flaw flawOf(const Level& level, const Position& position) {
  const MissileKind thrown = level.foe ? kindOf(level.foe->throws) : MissileKind{};
  if (!signsFit(level.board, position.board, thrown.sign)) return Flaw::Board;
  if (!groundFits(level.board, position.board, thrown.ground)) return Flaw::Ground;
  if (position.score < 0) return Flaw::Score;
  if (position.movesLeft < 0 || position.movesLeft > level.moves) return Flaw::MovesLeft;
  if (*std::min_element(position.collected.begin(), position.collected.end()) < 0) return Flaw::Collected;
  if (!foeFits(level, position.foe)) return Flaw::Foe;
  return position.status == statusOf(level, position) ? Flaw::None : Flaw::Status;
}

}  // namespace chainfall::chain
