#include "view/chain_bursts.h"

namespace chainfall::view {
namespace {

constexpr Tint kFlame = Tint::hex(0xff9a3c);
constexpr float kRocketLife = 0.5F;
constexpr int kPopSounds = 4;
// Blasts closer together than this share one sound; a board full of bombs would clip otherwise.
constexpr float kBlastSoundGap = 0.09F;

}  // namespace

void ChainBursts::perform(const Beat& beat) {
  const Vec at = centerOf(beat.cell);
  switch (beat.kind) {
    case Beat::Kind::Popped: pop(beat); break;
    case Beat::Kind::Blasted: effects_.scatter(Sprite::Shard, at, tintOf(beat.sign), 4, 4.5F, 0.36F); break;
    case Beat::Kind::Hit: hit(beat); break;
    case Beat::Kind::Fired:
      stage_.notify(Notice::Blasted);
      if (blastWait_ <= 0) {
        stage_.play(beat.sign == Sign::Rocket ? "rocket" : "bomb");
        blastWait_ = kBlastSoundGap;
      }
      beat.sign == Sign::Rocket ? fireRocket(at) : fireBomb(at);
      break;
    case Beat::Kind::Created:
      stage_.play("bonus");
      effects_.glow(at, kGold, 2.6F, 0.4F);
      effects_.ring(at, kGold, 2.2F, 0.4F);
      effects_.sparkle(at, kGold, 10, 5);
      break;
    case Beat::Kind::Struck: showPoints(beat); break;
    case Beat::Kind::Landed: stage_.play("land"); break;
    case Beat::Kind::Shuffled:
      stage_.play("shuffle");
      stage_.notify(Notice::Shuffled);
      break;
  }
}

void ChainBursts::pop(const Beat& beat) {
  const Vec at = centerOf(beat.cell);
  const Tint tint = tintOf(beat.sign);
  stage_.play("pop", std::min(pops_++, kPopSounds - 1));
  effects_.glow(at, tint.faded(0.8F), 1.7F, 0.25F);
  effects_.ring(at, tint.toward(kWhite, 0.35F), 1.35F, 0.28F);
  effects_.scatter(Sprite::Shard, at, tint, 6, 3.6F, 0.34F);
  effects_.sparkle(at, kWhite, 1, 3);
}

void ChainBursts::hit(const Beat& beat) {
  const Vec at = centerOf(beat.cell);
  const bool breaks = chain::weakened(beat.sign) == Sign::Empty;
  const bool ice = chain::isIce(beat.sign);
  stage_.play(ice ? "ice" : "stone");
  effects_.scatter(ice ? Sprite::Shard : Sprite::Chip, at, tintOf(beat.sign), breaks ? 9 : 5, 3.2F,
                   breaks ? 0.5F : 0.3F);
  if (ice) effects_.sparkle(at, kWhite, breaks ? 4 : 2, 3.5F);
  if (breaks) effects_.glow(at, tintOf(beat.sign).faded(ice ? 0.7F : 0.4F), 2, 0.35F);
}

void ChainBursts::fireRocket(Vec at) {
  if (stage_.reducedMotion) return;
  rockets_.push_back({at});
  effects_.glow(at, kGold, 2.4F, 0.25F);
  effects_.shake(0.035F);
  for (int spark = 0; spark < 2 * columns_; ++spark) {
    const float x = 0.25F + 0.5F * spark;
    effects_.add({.sprite = Sprite::Spark,
                  .origin = {x, at.y + stage_.between(-0.25F, 0.25F)},
                  .tint = kGold.toward(kWhite, stage_.between(0, 1)),
                  .life = stage_.between(0.3F, 0.5F),
                  .startSize = stage_.between(0.3F, 0.55F),
                  .velocity = {0, stage_.between(-0.9F, 0.9F)},
                  .spin = 3,
                  .shines = true,
                  .age = -std::abs(x - at.x) * kRocketSecondsPerCell});
  }
}

void ChainBursts::fireBomb(Vec at) {
  effects_.glow(at, kFlame.faded(0.55F), 5.5F, 0.5F);
  effects_.flash(at, 7);
  effects_.ring(at, kFlame, 4.6F, 0.5F);
  effects_.ring(at, Tint::hex(0xfff1c9), 6.6F, 0.42F);
  effects_.sparkle(at, kGold, 14, 13);
  effects_.shake(0.12F);
}

void ChainBursts::showPoints(const Beat& beat) {
  pops_ = 0;
  const bool big = beat.points >= 300;
  const Vec at = centerOf(beat.cell);
  // Kept off the board's sides, where the screen may end.
  const float margin = std::min(big ? 1.3F : 0.8F, columns_ / 2.F);
  effects_.points(beat.points, {std::clamp(at.x, margin, columns_ - margin), at.y - 0.35F}, big ? kGold : kWhite,
                  big ? 0.8F : 0.58F);
}

void ChainBursts::advance(float seconds) {
  for (Rocket& rocket : rockets_) rocket.age += seconds;
  std::erase_if(rockets_, [](const Rocket& rocket) { return rocket.age >= kRocketLife; });
  blastWait_ -= seconds;
}

void ChainBursts::draw(DrawList& list) const {
  for (const Rocket& rocket : rockets_) {
    const float fade = 1 - phase(rocket.age, 0.2F, kRocketLife - 0.2F);
    for (const float way : {-1.F, 1.F}) {
      const float toEdge = way < 0 ? rocket.origin.x : columns_ - rocket.origin.x;
      const float flown = rocket.age / kRocketSecondsPerCell;
      const float trail = std::min(flown, toEdge + 0.6F) + 0.4F;
      const Vec middle = rocket.origin + Vec{way * (trail / 2 - 0.4F), 0};
      const float angle = way < 0 ? kPi : 0;
      list.add({Sprite::Streak, middle, {trail, 1.3F * fade}, kFlame.faded(fade), angle, true});
      list.add({Sprite::Streak, middle, {trail, 0.5F * fade}, kWhite.faded(fade), angle, true});
      list.sprite(Sprite::Missile, rocket.origin + Vec{way * flown, 0}, 1.15F,
                  kWhite.faded(1 - phase(flown, toEdge + 0.5F, 1.5F)), angle);
    }
  }
}

}  // namespace chainfall::view
