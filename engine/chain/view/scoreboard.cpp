#include "chain/view/scoreboard.h"

namespace chainfall::chain {
namespace {

constexpr float kFlightTime = 0.46F;

}  // namespace

Scoreboard::Scoreboard(Stage& stage, Effects& effects, const Game& game)
    : stage_(stage), effects_(effects), goals_(game.level().goals), score_(game.score()) {
  for (const Goal& goal : goals_) progress_.push(game.progress(goal));
}

void Scoreboard::count(const Beat& beat, bool flies) {
  if (beat.kind == Beat::Kind::Struck || beat.kind == Beat::Kind::Charged) return;
  const Event& event = beat.event;
  score_ += event.points;
  if (event.points != 0) stage_.notify(Notice::Tallied);
  for (int index = 0; index < goals_.size(); ++index) {
    const int steps = stepsToward(goals_[index], event);
    if (steps == 0) continue;
    const auto onTheWay = std::ranges::count(flyers_, index, &Flyer::goal);
    const bool isPiece = steps > 0 && goals_[index].measure() != Measure::Points;
    if (!flies || stage_.reducedMotion || !isPiece || onTheWay >= progress_[index].left()) {
      raise(index, steps);
      continue;
    }
    const bool isGround = event.kind == Event::Kind::Scraped;
    // Harm flies as a spark, but a token of the weak colour hits hard, and flies whole.
    const bool isSpark = goals_[index].measure() == Measure::Harm && steps == 1;
    flyers_.push_back({isSpark    ? Sprite::Spark
                       : isGround ? spriteOf(event.ground)
                                  : spriteOf(event.sign),
                       isGround ? tintOf(event.ground) : tintOf(event.sign),
                       centerOf(event.cell),
                       {stage_.between(-1.8F, 1.8F), -0.3F},
                       index,
                       steps});
  }
}

void Scoreboard::raise(int goal, int steps) {
  const bool wasMet = progress_[goal].met();
  progress_[goal] = progress_[goal].advancedBy(steps);
  stage_.notify(Notice::Tallied);
  if (wasMet || !progress_[goal].met()) return;
  if (goals_[goal].measure() == Measure::Harm) return;  // the foe has its own way of ending
  stage_.play("goal");
  effects_.ring(anchors_[goal], kGold, 2, 0.45F);
  effects_.sparkle(anchors_[goal], kGold, 10, 5);
}

int Scoreboard::foeHealth() const {
  const auto* const defeat = std::ranges::find(goals_, Measure::Harm, &Goal::measure);
  return defeat == goals_.end() ? 0 : progress_[static_cast<int>(defeat - goals_.begin())].left();
}

void Scoreboard::advance(float seconds) {
  for (Flyer& flyer : flyers_) {
    flyer.age += seconds;
    if (flyer.age < kFlightTime) continue;
    stage_.play("collect");
    effects_.ring(anchors_[flyer.goal], flyer.tint, 1.3F, 0.22F);
    effects_.sparkle(anchors_[flyer.goal], flyer.tint, 2, 3);
    raise(flyer.goal, flyer.steps);
  }
  std::erase_if(flyers_, [](const Flyer& flyer) { return flyer.age >= kFlightTime; });
}

void Scoreboard::draw(DrawList& list) const {
  for (const Flyer& flyer : flyers_) {
    const float flown = flyer.age / kFlightTime;
    const float share = flown * (0.7F + 0.3F * flown);
    const Vec bend = flyer.origin + flyer.swerve;
    const Vec at = mix(mix(flyer.origin, bend, share), mix(bend, anchors_[flyer.goal], share), share);
    const float size = (mix(0.5F, 0.62F, share) + 0.22F * hump(flown)) * (flyer.steps > 1                 ? 1.35F
                                                                          : flyer.sprite == Sprite::Spark ? 0.6F
                                                                                                          : 1);
    list.light(Sprite::Glow, at, size * 1.8F, flyer.tint.faded(0.55F));
    list.sprite(flyer.sprite, at, size, kWhite, hump(flown) * flyer.swerve.x * 0.4F);
  }
}

}  // namespace chainfall::chain
