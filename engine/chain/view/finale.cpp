#include "chain/view/finale.h"

#include "chain/rules/blast.h"

namespace chainfall::chain {
namespace {

constexpr int kMostFireworks = 12;
constexpr float kFirstLaunch = 0.2F;
constexpr float kLaunchGap = 0.13F;
constexpr float kClimbTime = 0.42F;
constexpr float kLongestBlasts = 1.4F;
constexpr float kCountTime = 0.3F;  // for the total to catch up
constexpr float kReadTime = 0.35F;
constexpr float kStillFinale = 0.8F;  // with reduced motion
static_assert(kFirstLaunch + kMostFireworks * kLaunchGap + kClimbTime + kCountTime + kReadTime < kLongestFinale);

Tint tintOfFirework(int firework) { return tintOf(tokenOf(static_cast<Color>(firework * 2 % kColorCount))); }

}  // namespace

Finale::Finale(Stage& stage, Effects& effects, const Game& won, Vec counter)
    : stage_(stage),
      effects_(effects),
      game_(won),
      counter_(counter),
      size_{1.F * won.board().columns(), 1.F * won.board().rows()},
      fireworks_(stage.reducedMotion ? 0 : std::min(won.movesLeft(), kMostFireworks)),
      earned_(stage.reducedMotion ? won.total() : won.score()),
      shown_(won.score()) {
  const float lastEarned = std::max(launchTime(fireworks_ - 1) + kClimbTime, blasts().duration());
  end_ = stage.reducedMotion ? kStillFinale : lastEarned + kCountTime + kReadTime;
  stage.play("encore");
  stage.notify(Notice::Tallied);
}

Playback Finale::blasts() const {
  Board board = game_.board();
  EventLog log;
  while (board.bonuses().any()) {
    const Move tap{board.bonuses().first()};
    applyImpact(board, cellsOf(tap), impactOf(Survey(board, game_.level()), tap, log));
  }
  for (Event& event : log) event.points = 0;
  Playback playback(game_.board(), {}, log, stage_.reducedMotion);
  playback.fitInto(stage_.reducedMotion ? kStillFinale : kLongestBlasts);
  return playback;
}

void Finale::count(const Beat& beat) {
  if (beat.kind != Beat::Kind::Fired || stage_.reducedMotion) return;
  earned_ += kSpareBonusPoints;
  earnedAt_ = time_;
  effects_.points(kSpareBonusPoints, centerOf(beat.event.cell), kGold, 0.5F);
}

float Finale::launchTime(int firework) const { return kFirstLaunch + firework * kLaunchGap; }

// Spread evenly over the board, and above and below the total by turns.
Vec Finale::targetOf(int firework) const {
  const float across = std::fmod(0.75F + firework * 0.618F, 1.F);
  const float away = 0.2F + 0.22F * std::fmod(firework * 0.43F, 1.F);
  return {size_.x * mix(0.14F, 0.86F, across), size_.y * (0.5F + (firework % 2 == 0 ? -away : away))};
}

void Finale::burst(int firework) {
  constexpr int kSparks = 14;
  const Vec at = targetOf(firework);
  const Tint tint = tintOfFirework(firework);
  const int points = kSpareMovePoints * (movesIn(firework + 1) - movesIn(firework));
  earned_ += points;
  earnedAt_ = time_;
  stage_.play("firework");
  effects_.glow(at, tint, 3.4F, 0.4F);
  effects_.ring(at, tint, 3.6F, 0.45F);
  for (int spark = 0; spark < 2 * kSparks; ++spark) {
    const bool outer = spark % 2 == 0;
    effects_.add({.sprite = Sprite::Spark,
                  .origin = at,
                  .tint = tint.toward(kWhite, outer ? 0 : 0.5F),
                  .life = outer ? 0.85F : 0.55F,
                  .startSize = 0.7F,
                  .endSize = 0.25F,
                  .velocity = Vec::towards(spark * kPi / kSparks) * (outer ? 10.5F : 6),
                  .gravity = 3,
                  .drag = 3.6F,
                  .shines = true});
  }
}

void Finale::advance(float seconds) {
  if (finished()) return;
  const float countLeft = earnedAt_ + kCountTime - time_;
  shown_ = countLeft > seconds ? shown_ + (earned_ - shown_) * seconds / countLeft : earned_;
  time_ += seconds;
  while (launched_ < fireworks_ && time_ >= launchTime(launched_)) {
    stage_.play("link", launched_++);
    stage_.notify(Notice::Tallied);
    effects_.ring(counter_, kGold, 2, 0.25F);
  }
  while (burst_ < launched_ && time_ >= launchTime(burst_) + kClimbTime) burst(burst_++);
  if (finished()) skip();
}

void Finale::skip() {
  time_ = end_;
  launched_ = burst_ = fireworks_;
  shown_ = earned_ = game_.total();
  stage_.notify(Notice::Tallied);
}

float Finale::dusk() const { return 0.5F * phase(time_, 0, 0.4F) * (1 - phase(time_, end_ - 0.25F, 0.25F)); }

void Finale::draw(DrawList& list) const {
  if (finished()) return;
  for (int firework = burst_; firework < launched_; ++firework) {
    const Vec to = targetOf(firework);
    const auto placeAt = [&](float time) {
      const float share = phase(time, launchTime(firework), kClimbTime);
      return Vec{mix(counter_.x, to.x, easeOut(share)), mix(counter_.y, to.y, easeInOut(share))};
    };
    const Vec head = placeAt(time_);
    const Vec tail = head - placeAt(time_ - 0.12F);
    list.add({Sprite::Streak, head - tail * 0.5F, {tail.length(), 0.7F}, tintOfFirework(firework), tail.angle(), true});
    list.light(Sprite::Spark, head, 1.2F, kWhite, time_ * 9);
  }

  const bool moves = !stage_.reducedMotion;
  const float arrived = phase(time_, 0, 0.25F);
  const float gone = phase(time_, end_ - 0.1F, 0.1F);
  const float beat = hump(phase(time_, earnedAt_, kLaunchGap));
  const auto digits = static_cast<float>(std::to_string(game_.total()).size());
  const float fitting = std::min(1.F, size_.x / (digits * DrawList::kDigitAdvance + 1.4F));
  const float size = fitting * (moves ? overshoot(arrived) * (1 + 0.08F * beat) * (1 - gone) : 1);
  const Vec middle = size_ * 0.5F;
  const Vec half{(digits - 0.8F) * DrawList::kDigitAdvance * size / 2, 0};
  list.add({Sprite::Glow, middle, {half.x * 2 + size * 5, size * 4}, kGold.faded(0.7F * arrived), 0, true});
  list.line(middle - half, middle + half, size * 1.5F, kGold);
  list.line(middle - half, middle + half, size * 1.34F, kInk);
  list.number(total(), middle, size, kGold.toward(kWhite, 0.3F));
}

}  // namespace chainfall::chain
