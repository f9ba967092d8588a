#include "twenty48/game.h"

namespace chainfall::twenty48 {

bool Game::move(Direction direction, EventLog* log) {
  if (!model_.move(direction, log)) return false;
  moves_.push_back(direction);
  if (moves_.size() % kMovesPerCheckpoint == 0) checkpoints_.push_back(model_);
  return true;
}

bool Game::undo(EventLog* log) {
  if (moves_.empty()) return false;
  if (moves_.size() % kMovesPerCheckpoint == 0) checkpoints_.pop_back();
  const Direction undone = moves_.back();
  moves_.pop_back();
  model_ = checkpoints_.back();
  for (std::size_t index = (checkpoints_.size() - 1) * kMovesPerCheckpoint; index < moves_.size(); ++index) {
    model_.move(moves_[index]);
  }
  if (log != nullptr) Model(model_).move(undone, log);
  return true;
}

}  // namespace chainfall::twenty48
