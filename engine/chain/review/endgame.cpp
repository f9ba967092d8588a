#include "chain/review/endgame.h"

#include "chain/bots/expert.h"
#include "chain/bots/skilled.h"
#include "chain/riddles/last_move.h"
#include "chain/riddles/paths.h"

namespace chainfall::chain {
namespace {

constexpr int kEndgameMoves = 6;
constexpr int kSafePercent = 95;
// Some tens of milliseconds. Only a group of more than 15 cells or so, which falls just short, takes as long.
constexpr std::int64_t kWinEffort = 300'000;
constexpr int kHintWork = 1500;

bool winsWith(Game game, const Move& move) {
  game.playLegal(move);
  return game.status() == Status::Won;
}

}  // namespace

std::optional<Move> winningMove(const Game& game) {
  Random random(0, Stream::Bots);
  if (const Move likeliest = skilledMove(game, random); winsWith(game, likeliest)) return likeliest;

  const Board& board = game.board();
  const Survey survey(board, game.level());
  const ColorCells colors = colorCellsOf(board);
  const LastMoveHope hope(game.level(), game.position(), survey, colors);
  Effort effort(kWinEffort);
  std::optional<Move> win;
  const auto tryEndings = [&](Bitboard cells) {
    // Where the reward is left matters to a win only by holding up an acorn.
    for (Bitboard ends = possibleEnds(cells); ends.any() && !win;) {
      const Cell last = lastCellAmong(board, cells, ends, effort);
      if (last == kNoCell) break;
      effort.spend(cells.count());
      if (const Move move = drawnOn(board, {cells, last}); winsWith(game, move)) win = move;
      ends -= board.cargo().any() ? Bitboard::of(last) : ends;
    }
    return win.has_value();
  };
  ChainLister(survey, colors, effort, hope, tryEndings).list();
  return win;
}

Playouts withinLimit(const Game& game, const Move& move, PlayoutPlan plan) {
  return Playouts::after(game, move, game.movesLeft() - 1, plan);
}

std::optional<Playouts> pressedAfter(const Game& game, const Move& move, PlayoutPlan plan) {
  if (game.movesLeft() > kEndgameMoves) return std::nullopt;
  Playouts playouts = withinLimit(game, move, plan);
  return playouts.wonPercent() < kSafePercent ? std::optional(std::move(playouts)) : std::nullopt;
}

std::optional<Move> bestGamble(const Game& game, PlayoutPlan plan) {
  std::optional<Move> best;
  int most = 0;
  for (const Move& move : game.movesLeft() > 1 ? likelyMoves(game) : std::vector<Move>()) {
    const int chance = withinLimit(game, move, plan).wonPerThousand();
    if (chance <= most) continue;
    most = chance;
    best = move;
  }
  return best;
}

std::optional<Move> hint(const Game& game) {
  if (game.status() != Status::Playing || !hasLegalMove(game.board())) return std::nullopt;
  if (const std::optional<Move> win = winningMove(game)) return win;
  Random random(0, Stream::Bots);
  const Move usual = expertMove(game, random);
  const std::optional<Playouts> pressed = pressedAfter(game, usual, {1, 2 * kHintWork});
  const std::optional<Move> gamble = pressed ? bestGamble(game, {2, kHintWork}) : std::nullopt;
  const bool paysOff =
      gamble && withinLimit(game, *gamble, {1, 2 * kHintWork}).wonPerThousand() > pressed->wonPerThousand();
  return paysOff ? gamble : usual;
}

}  // namespace chainfall::chain
