#include "chain/view/bursts.h"

namespace chainfall::chain {
namespace {

constexpr Tint kFlame = Tint::hex(0xff9a3c);
constexpr float kRocketLife = 0.5F;
constexpr int kPopSounds = 4;
// Blasts closer together than this share the sound of the biggest; a board full of bombs would clip otherwise.
constexpr float kBlastSoundGap = 0.09F;
constexpr float kBigSoundGap = 0.5F;

}  // namespace

void ChainBursts::perform(const Beat& beat) {
  const Event& event = beat.event;
  const Vec at = centerOf(event.cell);
  switch (beat.kind) {
    case Beat::Kind::Popped: pop(event); break;
    case Beat::Kind::Blasted: effects_.scatter(Sprite::Shard, at, tintOf(event.sign), 4, 4.5F, 0.36F); break;
    case Beat::Kind::Spent:
      stage_.play(std::string(lookOf(event.sign).sound));
      refract(at);
      break;
    case Beat::Kind::Hit: hit(event.sign, at); break;
    case Beat::Kind::Scraped: hit(event.ground, at); break;
    case Beat::Kind::Charged:
      waves_.charge(beat);
      stage_.play(rankOf(event) == Rank::LargeNova ? "breath" : "charge");
      break;
    case Beat::Kind::Carried: carry(event); break;
    case Beat::Kind::Smashed: event.sign == Sign::Empty ? smash(event.ground, at) : smash(event.sign, at); break;
    case Beat::Kind::Parried:
    case Beat::Kind::Threw:
    case Beat::Kind::Marked:
    case Beat::Kind::Rested: break;
    case Beat::Kind::Fired: fire(event); break;
    case Beat::Kind::Created:
      stage_.play("bonus");
      effects_.glow(at, kGold, 2.6F, 0.4F);
      effects_.ring(at, kGold, 2.2F, 0.4F);
      effects_.sparkle(at, kGold, 10, 5);
      break;
    case Beat::Kind::Struck: showPoints(event); break;
    case Beat::Kind::Landed: stage_.play("land"); break;
    case Beat::Kind::Delivered: deliver(event); break;
    case Beat::Kind::Grew:
      stage_.play("grow");
      effects_.ring(at, tintOf(event.sign), 1.9F, 0.45F);
      effects_.scatter(lookOf(event.sign).debris, at, tintOf(event.sign), 4, 2, 0.34F);
      break;
    case Beat::Kind::Shuffled:
      stage_.play("shuffle");
      stage_.notify(Notice::Shuffled);
      break;
  }
}

void ChainBursts::pop(const Event& event) {
  const Vec at = centerOf(event.cell);
  const Tint tint = tintOf(event.sign);
  stage_.play("pop", std::min(pops_++, kPopSounds - 1));
  effects_.glow(at, tint.faded(0.8F), 1.7F, 0.25F);
  effects_.ring(at, tint.toward(kWhite, 0.35F), 1.35F, 0.28F);
  effects_.scatter(Sprite::Shard, at, tint, 6, 3.6F, 0.34F);
  effects_.sparkle(at, kWhite, 1, 3);
}

template <class Id>
void ChainBursts::hit(Id id, Vec at) {
  const Look<Id>& look = lookOf(id);
  const bool breaks = weakened(id) == Id{};
  const bool glassy = look.debris == Sprite::Shard;
  stage_.play(std::string(look.sound));
  effects_.scatter(look.debris, at, tintOf(id), breaks ? 9 : 5, 3.2F, breaks ? 0.5F : 0.3F);
  if (glassy) effects_.sparkle(at, kWhite, breaks ? 4 : 2, 3.5F);
  if (breaks) effects_.glow(at, tintOf(id).faded(glassy ? 0.7F : 0.4F), 2, 0.35F);
}

// White light parts into a ring of each colour.
void ChainBursts::refract(Vec at) {
  effects_.glow(at, kWhite, 2.4F, 0.3F);
  for (int color = 0; color < kColorCount; ++color) {
    const Tint tint = tintOf(tokenOf(static_cast<Color>(color)));
    effects_.ring(at, tint, 1.6F + 0.4F * color, 0.5F);
    effects_.sparkle(at, tint, 2, 6);
  }
}

void ChainBursts::fire(const Event& event) {
  stage_.notify(Notice::Blasted);
  const Rank rank = rankOf(event);
  const RankLook& look = lookOf(rank);
  if (blastWait_ <= 0 || (isBig(rank) && rank > loudest_)) {
    stage_.play(std::string(look.sound.empty() ? lookOf(event.sign).sound : look.sound));
    blastWait_ = isBig(rank) ? kBigSoundGap : kBlastSoundGap;
    loudest_ = rank;
  }
  const Vec at = originOf(event);
  const Reach reach = kindOf(event.sign).reach;
  if (reach == Reach::Row || reach == Reach::Column) {
    const Vec way = reach == Reach::Row ? Vec{1, 0} : Vec{0, 1};
    fireRocket(at, way, event.large ? 1.7F : 1);
    if (event.large) fireRocket(at, {way.y, way.x}, 1.7F);
  }
  effects_.shake(look.shake);
  if (rank == Rank::Rocket) return effects_.glow(at, kGold, look.size, 0.25F);
  effects_.flash(at, 7);
  if (isBig(rank)) return waves_.release(event, effects_.flashesNow());
  effects_.glow(at, kFlame.faded(0.55F), 5.5F, 0.5F);
  effects_.sparkle(at, kGold, 14, 13);
  effects_.ring(at, kFlame, 4.6F, 0.5F);
  effects_.ring(at, Tint::hex(0xfff1c9), look.size, 0.42F);
}

void ChainBursts::fireRocket(Vec at, Vec way, float size) {
  if (stage_.reducedMotion) return;
  rockets_.push_back({at, way, size});
  const Vec across{way.y, way.x};
  for (int spark = 0; spark < 2 * static_cast<int>(size_.dot(way)); ++spark) {
    const float along = 0.25F + 0.5F * spark - at.dot(way);
    effects_.add({.sprite = Sprite::Spark,
                  .origin = at + way * along + across * stage_.between(-0.25F, 0.25F),
                  .tint = kGold.toward(kWhite, stage_.between(0, 1)),
                  .life = stage_.between(0.3F, 0.5F),
                  .startSize = stage_.between(0.3F, 0.55F),
                  .velocity = across * stage_.between(-0.9F, 0.9F),
                  .spin = 3,
                  .shines = true,
                  .age = -std::abs(along) * kBlastSecondsPerCell});
  }
}

// A splash at each end of the run, where a piece dives and comes up.
void ChainBursts::carry(const Event& event) {
  const Vec half{0.5F * kindOf(event.ground).carries, 0};
  stage_.play(std::string(lookOf(event.ground).sound));
  for (const Vec end : {centerOf(event.path.front()) - half, centerOf(event.path.back()) + half}) {
    effects_.ring(end, tintOf(event.ground), 1.4F, 0.4F);
    effects_.scatter(Sprite::Dot, end, tintOf(event.ground), 4, 2, 0.13F);
  }
}

template <class Id>
void ChainBursts::smash(Id id, Vec at) {
  hit(id, at);
  effects_.ring(at, tintOf(id), 2.4F, 0.35F);
  effects_.shake(0.07F);
}

void ChainBursts::deliver(const Event& event) {
  const Vec mouth = centerOf(event.cell) + Vec{0, 0.4F};
  stage_.play(std::string(lookOf(event.sign).sound));
  effects_.glow(mouth, kGold, 2.6F, 0.45F);
  effects_.ring(mouth, kGold, 2.2F, 0.45F);
  effects_.scatter(lookOf(event.sign).debris, mouth, tintOf(event.sign), 7, 3.4F, 0.4F);
  showPoints(event);
}

void ChainBursts::showPoints(const Event& event) {
  pops_ = 0;
  if (event.points == 0) return;
  const bool big = event.points >= 300;
  const Vec at = centerOf(event.cell);
  // Kept off the board's sides, where the screen may end.
  const float margin = std::min(big ? 1.3F : 0.8F, size_.x / 2);
  effects_.points(event.points, {std::clamp(at.x, margin, size_.x - margin), at.y - 0.35F}, big ? kGold : kWhite,
                  big ? 0.8F : 0.58F);
}

void ChainBursts::advance(float seconds) {
  for (Rocket& rocket : rockets_) rocket.age += seconds;
  std::erase_if(rockets_, [](const Rocket& rocket) { return rocket.age >= kRocketLife; });
  waves_.advance(seconds);
  blastWait_ -= seconds;
}

void ChainBursts::draw(DrawList& list, const Rect& screen) const {
  waves_.draw(list, screen);
  for (const Rocket& rocket : rockets_) {
    const float fade = 1 - phase(rocket.age, 0.2F, kRocketLife - 0.2F);
    for (const Vec way : {rocket.way * -1, rocket.way}) {
      const float toEdge = std::max(size_.dot(way), 0.F) - rocket.origin.dot(way);
      const float flown = rocket.age / kBlastSecondsPerCell;
      const float trail = std::min(flown, toEdge + 0.6F) + 0.4F;
      const Vec middle = rocket.origin + way * (trail / 2 - 0.4F);
      const float angle = way.angle();
      list.add({Sprite::Streak, middle, {trail, 1.3F * rocket.size * fade}, kFlame.faded(fade), angle, true});
      list.add({Sprite::Streak, middle, {trail, 0.5F * rocket.size * fade}, kWhite.faded(fade), angle, true});
      list.sprite(Sprite::Missile, rocket.origin + way * flown, 1.15F * rocket.size,
                  kWhite.faded(1 - phase(flown, toEdge + 0.5F, 1.5F)), angle);
    }
  }
}

}  // namespace chainfall::chain
