#include "view/chain_tally.h"

namespace chainfall::view {
namespace {

using chain::Goal;

constexpr float kFlightTime = 0.46F;

bool advances(const Goal& goal, const Beat& beat) {
  if (beat.kind == Beat::Kind::Popped || beat.kind == Beat::Kind::Blasted) {
    return goal.type == Goal::Type::Collect && beat.sign == tokenOf(goal.color);
  }
  const Sign lastOfIt = goal.obstacle == chain::Obstacle::Stone ? Sign::Stone1 : Sign::Ice1;
  return beat.kind == Beat::Kind::Hit && goal.type == Goal::Type::Clear && beat.sign == lastOfIt;
}

}  // namespace

ChainTally::ChainTally(Stage& stage, Effects& effects, const chain::Game& game)
    : stage_(stage), effects_(effects), goals_(game.level().goals), score_(game.score()) {
  for (const Goal& goal : goals_) progress_.push(game.progress(goal));
}

void ChainTally::count(const Beat& beat, bool flies) {
  if (beat.kind == Beat::Kind::Struck || beat.points == 0) return;
  score_ += beat.points;
  stage_.notify(Notice::Tallied);
  for (int index = 0; index < goals_.size(); ++index) {
    if (goals_[index].type == Goal::Type::Score) raise(index, beat.points);
    if (!advances(goals_[index], beat)) continue;
    const auto onTheWay =
        std::count_if(flyers_.begin(), flyers_.end(), [&](const Flyer& flyer) { return flyer.goal == index; });
    if (flies && !stage_.reducedMotion && progress_[index].current + onTheWay < progress_[index].target) {
      flyers_.push_back({beat.sign, centerOf(beat.cell), {stage_.between(-1.8F, 1.8F), -0.3F}, index});
    } else {
      raise(index, 1);
    }
  }
}

void ChainTally::raise(int goal, int amount) {
  const bool wasMet = progress_[goal].met();
  progress_[goal].current += amount;
  stage_.notify(Notice::Tallied);
  if (wasMet || !progress_[goal].met()) return;
  stage_.play("goal");
  effects_.ring(anchors_[goal], kGold, 2, 0.45F);
  effects_.sparkle(anchors_[goal], kGold, 10, 5);
}

void ChainTally::advance(float seconds) {
  for (Flyer& flyer : flyers_) {
    flyer.age += seconds;
    if (flyer.age < kFlightTime) continue;
    stage_.play("collect");
    effects_.ring(anchors_[flyer.goal], tintOf(flyer.sign), 1.3F, 0.22F);
    effects_.sparkle(anchors_[flyer.goal], tintOf(flyer.sign), 2, 3);
    raise(flyer.goal, 1);
  }
  std::erase_if(flyers_, [](const Flyer& flyer) { return flyer.age >= kFlightTime; });
}

void ChainTally::draw(DrawList& list) const {
  for (const Flyer& flyer : flyers_) {
    const float flown = flyer.age / kFlightTime;
    const float share = flown * (0.7F + 0.3F * flown);
    const Vec bend = flyer.origin + flyer.swerve;
    const Vec at = mix(mix(flyer.origin, bend, share), mix(bend, anchors_[flyer.goal], share), share);
    const float size = mix(0.5F, 0.62F, share) + 0.22F * hump(flown);
    list.light(Sprite::Glow, at, size * 1.8F, tintOf(flyer.sign).faded(0.55F));
    list.sprite(spriteOf(flyer.sign), at, size, kWhite, hump(flown) * flyer.swerve.x * 0.4F);
  }
}

}  // namespace chainfall::view
