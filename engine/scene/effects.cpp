#include "scene/effects.h"

namespace chainfall {
namespace {

constexpr std::size_t kMostParticles = 240;
constexpr float kFloaterLife = 0.9F;
constexpr float kShakeTime = 0.3F;
constexpr float kFlashGap = 0.36F;

Vec positionOf(const Particle& particle) {
  const float age = particle.age;
  if (particle.drag == 0) return particle.origin + particle.velocity * age + Vec{0, particle.gravity * age * age / 2};
  const float coasted = (1 - std::exp(-particle.drag * age)) / particle.drag;
  return particle.origin + particle.velocity * coasted + Vec{0, particle.gravity * (age - coasted) / particle.drag};
}

}  // namespace

void Effects::add(const Particle& particle) {
  if (!stage_.reducedMotion && particles_.size() < kMostParticles) particles_.push_back(particle);
}

void Effects::scatter(Sprite sprite, Vec at, Tint tint, int count, float speed, float size) {
  const float firstAngle = stage_.between(0, 2 * kPi);
  for (int index = 0; index < count; ++index) {
    const Vec way = Vec::towards(firstAngle + 2 * kPi * index / count + stage_.between(-0.4F, 0.4F));
    const float bitSize = size * stage_.between(0.65F, 1.2F);
    add({.sprite = sprite,
         .origin = at + way * 0.15F,
         .tint = tint.toward(kWhite, stage_.between(0, 0.3F)),
         .life = stage_.between(0.4F, 0.65F),
         .startSize = bitSize,
         .endSize = bitSize * 0.45F,
         .velocity = way * (speed * stage_.between(0.6F, 1.2F)) - Vec{0, 1.6F},
         .gravity = 15,
         .drag = 2.5F,
         .angle = stage_.between(0, 2 * kPi),
         .spin = stage_.between(-9, 9)});
  }
}

void Effects::sparkle(Vec at, Tint tint, int count, float speed) {
  for (int index = 0; index < count; ++index) {
    add({.sprite = Sprite::Spark,
         .origin = at,
         .tint = tint,
         .life = stage_.between(0.35F, 0.65F),
         .startSize = stage_.between(0.35F, 0.6F),
         .endSize = 0.1F,
         .velocity = Vec::towards(stage_.between(0, 2 * kPi)) * (speed * stage_.between(0.5F, 1)),
         .drag = 4,
         .spin = stage_.between(-3, 3),
         .shines = true});
  }
}

void Effects::ring(Vec at, Tint tint, float size, float life) {
  add({.sprite = Sprite::Ring,
       .origin = at,
       .tint = tint,
       .life = life,
       .startSize = size * 0.25F,
       .endSize = size,
       .shines = true});
}

void Effects::glow(Vec at, Tint tint, float size, float life) {
  add({.sprite = Sprite::Glow,
       .origin = at,
       .tint = tint,
       .life = life,
       .startSize = size * 0.7F,
       .endSize = size,
       .shines = true});
}

void Effects::flash(Vec at, float size) {
  if (flashWait_ > 0) return;
  flashWait_ = kFlashGap;
  glow(at, Tint::hex(0xfff1c9), size, 0.3F);
}

bool Effects::flashesNow() const { return flashWait_ == kFlashGap; }

void Effects::points(int value, Vec at, Tint tint, float size) { floaters_.push_back({value, at, tint, size}); }

void Effects::shake(float strength) {
  if (stage_.reducedMotion) return;
  shakeStrength_ = shakeLeft_ > 0 ? std::max(shakeStrength_, strength) : strength;
  shakeLeft_ = kShakeTime;
}

void Effects::confetti(const Rect& screen) {
  constexpr std::array<std::uint32_t, 6> kColors = {0xff4d6d, 0x46e07c, 0x4aa8ff, 0xffd23f, 0xffb3e0, 0xffffff};
  const float height = screen.size.y;
  for (int index = 0; index < 170; ++index) {
    const float side = index % 2 == 0 ? -1 : 1;
    const float size = height * stage_.between(0.016F, 0.028F);
    const float reach = std::min(screen.size.x, height) / 2;
    add({.sprite = index % 7 == 0 ? Sprite::Spark : Sprite::Cell,
         .origin = screen.origin + Vec{screen.size.x / 2 + side * reach, height * 0.85F},
         .tint = Tint::hex(kColors[stage_.random.below(kColors.size())]),
         .life = stage_.between(2, 3),
         .startSize = size,
         .endSize = size,
         .velocity = {-side * reach * stage_.between(0.2F, 5), -height * stage_.between(1.1F, 2.9F)},
         .gravity = height * 0.6F,
         .drag = 2.6F,
         .angle = stage_.between(0, 2 * kPi),
         .spin = stage_.between(-7, 7),
         .flutters = true,
         .age = -stage_.between(0, 0.35F)});
  }
}

void Effects::advance(float seconds) {
  for (Particle& particle : particles_) particle.age += seconds;
  for (Floater& floater : floaters_) floater.age += seconds;
  std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });
  std::erase_if(floaters_, [](const Floater& floater) { return floater.age >= kFloaterLife; });
  shakeLeft_ = std::max(0.F, shakeLeft_ - seconds);
  flashWait_ = std::max(0.F, flashWait_ - seconds);
}

void Effects::drawParticles(DrawList& list) const {
  for (const Particle& particle : particles_) {
    if (particle.age < 0) continue;
    const float lived = particle.age / particle.life;
    const bool grows = particle.endSize > particle.startSize;
    const float size = mix(particle.startSize, particle.endSize, grows ? easeOut(lived) : lived);
    const float turn = particle.angle + particle.spin * particle.age;
    const float height = particle.flutters ? size * (0.15F + 0.5F * std::abs(std::cos(turn * 1.7F))) : size;
    const float opacity = grows ? 1 - lived : 1 - phase(lived, 0.7F, 0.3F);
    list.add(
        {particle.sprite, positionOf(particle), {size, height}, particle.tint.faded(opacity), turn, particle.shines});
  }
}

void Effects::drawPoints(DrawList& list) const {
  for (const Floater& floater : floaters_) {
    const bool moves = !stage_.reducedMotion;
    const float size = floater.size * (moves ? overshoot(phase(floater.age, 0, 0.18F)) : 1);
    const Vec at = floater.origin - Vec{0, moves ? easeOut(floater.age / kFloaterLife) * 0.7F : 0};
    const float opacity = 1 - phase(floater.age, kFloaterLife - 0.2F, 0.2F);
    // An outline, so that it reads over any token.
    for (int step = 0; step < 8; ++step) {
      const Vec offset = (Vec::towards(step * kPi / 4) + Vec{0, 0.3F}) * (size * 0.075F);
      list.number(floater.value, at + offset, size, kInk.faded(opacity * opacity), true);
    }
    list.number(floater.value, at, size, floater.tint.faded(opacity), true);
  }
}

Vec Effects::shakeOffset() const {
  return Vec{std::sin(shakeLeft_ * 75), std::sin(shakeLeft_ * 58)} * (shakeStrength_ * shakeLeft_ / kShakeTime);
}

}  // namespace chainfall
