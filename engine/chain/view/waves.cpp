#include "chain/view/waves.h"

namespace chainfall::chain {
namespace {

constexpr float kCellGlowTime = 0.45F;

}  // namespace

void BigWaves::begin(const Board& before) {
  before_ = before;
  waves_.clear();
}

void BigWaves::charge(const Beat& charged) {
  const Event& blast = charged.event;
  waves_.push_back({rankOf(blast), blast.sign, originOf(blast), blast.area, charged.lasts, true});
}

void BigWaves::release(const Event& blast, bool bright) {
  const Rank rank = rankOf(blast);
  const Bitboard cells = blast.area - before_.cellsOf(Sign::NoCell);
  bool leads = true;
  for (Wave& other : waves_) {
    if (other.leads && other.age < other.life / 2) (other.rank >= rank ? leads : other.leads) = false;
  }
  waves_.push_back({rank, blast.sign, originOf(blast), cells, 0.5F + lookOf(rank).size / 40, false, bright, leads});
}

void BigWaves::advance(float seconds) {
  for (Wave& wave : waves_) wave.age += seconds;
  std::erase_if(waves_, [](const Wave& wave) { return wave.age >= wave.life; });
}

void BigWaves::draw(DrawList& list, const Rect& screen) const {
  // The held breath: the screen goes dark around the blast, which lifts it again.
  float veil = 0;
  for (const Wave& wave : waves_) {
    const float share = wave.age / wave.life;
    const float depth = wave.rank == Rank::LargeNova ? 0.78F : 0.34F;
    veil = std::max(veil, depth * (wave.charging ? easeOut(share) : 1 - phase(share, 0.25F, 0.6F)));
  }
  list.veil(screen, veil);
  for (const Wave& wave : waves_) {
    if (!wave.charging) drawCells(list, wave);
    if (stage_.reducedMotion) continue;
    if (wave.charging) drawCharge(list, wave);
    if (wave.leads) drawRays(list, wave);
  }
}

Tint BigWaves::tintOfRay(const Wave& wave, int ray) const {
  if (wave.rank == Rank::LargeNova) return tintOf(tokenOf(static_cast<Color>(ray % kColorCount)));
  return Tint::hex(lookOf(wave.rank).tint).toward(kWhite, ray % 2 == 0 ? 0 : 0.3F);
}

// Light is drawn in, and the bonus swells and trembles.
void BigWaves::drawCharge(DrawList& list, const Wave& wave) const {
  const RankLook& look = lookOf(wave.rank);
  const float share = wave.age / wave.life;
  const float reach = look.size * 0.2F;
  const Tint tint = Tint::hex(look.tint);
  list.light(Sprite::Glow, wave.origin, 1.5F + reach * share, tint.faded(share));
  list.light(Sprite::Ring, wave.origin, 1 + 2 * reach * (1 - share * share), tint.faded(share));
  for (int ray = 0; ray < look.rays; ++ray) {
    const float fallen = std::fmod(wave.age * 3.2F + ray * 0.37F, 1.F);
    const float angle = ray * 2.4F;
    const Vec at = wave.origin - Vec::towards(angle) * (0.5F + reach * (1 - fallen));
    list.add({Sprite::Streak, at, {reach * 0.4F, 0.3F}, tintOfRay(wave, ray).faded(hump(fallen)), angle, true});
  }
  if (wave.sign == Sign::Empty) return;
  const float size = 1.3F + reach * 0.26F * easeOut(share) - 0.7F * phase(share, 0.85F, 0.15F);
  const float angle = kindOf(wave.sign).reach == Reach::Color ? share * share * kPi : std::sin(wave.age * 60) * 0.12F;
  list.sprite(spriteOf(wave.sign), wave.origin, size, kWhite, angle);
  list.light(spriteOf(wave.sign), wave.origin, size, kWhite.faded(share * share * 0.8F), angle);
}

// Each cell lights up as the blast gets to it. A nova gets there along a beam of the token's colour.
void BigWaves::drawCells(DrawList& list, const Wave& wave) const {
  const bool beams = wave.rank == Rank::Nova && !stage_.reducedMotion;
  const bool isNova = kindOf(wave.sign).reach == Reach::Color;
  for (const Cell cell : wave.area) {
    const Vec way = centerOf(cell) - wave.origin;
    const float reachedAt = way.length() * kBlastSecondsPerCell;
    const float left = 1 - phase(wave.age, reachedAt, kCellGlowTime);
    if (left == 0) continue;
    const Tint tint =
        isNova && isToken(before_.at(cell)) ? tintOf(before_.at(cell)) : Tint::hex(lookOf(wave.rank).tint);
    if (wave.bright && wave.age >= reachedAt) list.light(Sprite::Cell, centerOf(cell), 1, tint.faded(0.42F * left));
    if (!beams) continue;
    const Vec beam = way * phase(wave.age, 0, reachedAt + 0.001F);
    const Vec middle = wave.origin + beam * 0.5F;
    list.add({Sprite::Streak, middle, {beam.length(), 0.7F * left}, tint, way.angle(), true});
    list.add({Sprite::Streak, middle, {beam.length(), 0.16F * left}, kWhite, way.angle(), true});
  }
}

void BigWaves::drawRays(DrawList& list, const Wave& wave) const {
  const RankLook& look = lookOf(wave.rank);
  const float share = wave.age / wave.life;
  const float left = 1 - share;
  for (int ray = 0; ray < look.rays; ++ray) {
    const float angle = 2 * kPi * ray / look.rays + share * 0.35F;
    const float length = look.size * (ray % 2 == 0 ? 0.5F : 0.36F) * easeOut(phase(share, 0, 0.5F));
    const Vec at = wave.origin - Vec::towards(angle) * (length * (0.56F + 0.6F * share));
    list.add({Sprite::Streak,
              at,
              {length, (0.6F + look.size * 0.03F) * left},
              tintOfRay(wave, ray).faded(left),
              angle,
              true});
  }
  for (int ring = 0; ring < look.rays / 4 - 1; ++ring) {
    const float grown = phase(share, 0.06F * ring, 0.7F);
    const Tint tint = tintOfRay(wave, ring + 2).faded(0.75F * (1 - grown));
    list.light(Sprite::Ring, wave.origin, look.size * (1 - 0.13F * ring) * easeOut(grown), tint);
  }
  list.light(Sprite::Spark, wave.origin, look.size * 0.4F * hump(easeOut(phase(share, 0, 0.45F))), kWhite, share);
}

}  // namespace chainfall::chain
