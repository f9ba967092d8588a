#include "chain/view/fight.h"

namespace chainfall::chain {
namespace {

constexpr Tint kWarned = Tint::hex(0xe8e0ff);
constexpr Tint kUrgent = Tint::hex(0xff5a2e);
constexpr Tint kSafe = Tint::hex(0x5cf2a0);
constexpr float kFlinchGap = 0.45F;

}  // namespace

ChainFight::ChainFight(Stage& stage, Effects& effects, const Game& game)
    : stage_(stage),
      effects_(effects),
      game_(game),
      missile_(kindOf(game.level().foe.value_or(Foe{}).throws)),
      health_(game.foe().health),
      urgent_(game.throwsIn() == 1) {}

void ChainFight::say(const char* deed) { stage_.play("foe-" + std::string(missile_.name()) + '-' + deed); }

void ChainFight::perform(const Beat& beat) {
  if (beat.kind == Beat::Kind::Parried) {
    const Vec at = centerOf(beat.event.cell);
    stage_.play("parry");
    effects_.ring(at, kSafe, 2.6F, 0.4F);
    effects_.sparkle(at, kSafe, 4, 5);
    // The missile that will never be thrown is knocked away.
    effects_.scatter(spriteOf(missile_), at, kWhite, 1, 7, 0.7F);
  } else if (beat.kind == Beat::Kind::Threw) {
    say("throw");
    stage_.notify(Notice::Threw);
  } else if (beat.kind == Beat::Kind::Marked) {
    urgent_ = game_.throwsIn() == 1;
  } else if (beat.kind == Beat::Kind::Rested) {
    urgent_ = game_.throwsIn() == 1;
    if (urgent_ && game_.status() == Status::Playing) say("windup");
  }
}

void ChainFight::showHealth(int health) {
  if (std::exchange(health_, health) == health) return;
  if (health == 0) {
    say("fall");
    effects_.flash(anchor_, 8);
    effects_.ring(anchor_, kGold, 9, 0.7F);
    effects_.sparkle(anchor_, kGold, 20, 14);
    effects_.scatter(spriteOf(missile_), anchor_, kWhite, 10, 8, 0.7F);
    effects_.shake(0.16F);
  } else if (flinchWait_ <= 0) {
    say("flinch");
    flinchWait_ = kFlinchGap;
  }
}

void ChainFight::drawUnderMarks(DrawList& list, const std::vector<MarkPose>& marks, Bitboard parried) const {
  for (const MarkPose& mark : marks) {
    if (!parried.has(mark.cell))
      list.sprite(Sprite::Cell, centerOf(mark.cell), 1, kUrgent.faded(mark.opacity * (urgent_ ? 0.5F : 0.2F)));
  }
}

// Brackets round the cell, and a badge with what will land there. A tick takes its place if it would be parried.
void ChainFight::drawMarks(DrawList& list, const std::vector<MarkPose>& marks, Bitboard parried) const {
  for (const MarkPose& mark : marks) {
    const bool safe = parried.has(mark.cell);
    const Tint tint = (safe ? kSafe : urgent_ ? kUrgent.toward(kGold, 0.45F) : kWarned).faded(mark.opacity);
    const Vec badge = centerOf(mark.cell) + Vec{0.27F, -0.27F} * mark.size;
    list.sprite(kMarkSprite, centerOf(mark.cell), mark.size * 1.04F, tint);
    list.sprite(Sprite::Dot, badge, 0.6F, kInk.faded(mark.opacity));
    list.sprite(Sprite::Dot, badge, 0.54F, tint);
    if (safe) {
      list.line(badge + Vec{-0.13F, 0}, badge + Vec{-0.04F, 0.1F}, 0.08F, kInk);
      list.line(badge + Vec{0.13F, -0.1F}, badge + Vec{-0.04F, 0.1F}, 0.08F, kInk);
      continue;
    }
    list.sprite(spriteOf(missile_), badge, 0.4F, kWhite.faded(mark.opacity));
  }
}

// Each is lobbed toward the player, and so looks largest halfway.
void ChainFight::drawMissiles(DrawList& list, const std::vector<MarkPose>& marks) const {
  for (const MarkPose& mark : marks) {
    if (mark.flown == 0 || mark.flown == 1) continue;
    const Vec to = centerOf(mark.cell);
    const Vec at{mix(anchor_.x, to.x, easeOut(mark.flown)), mix(anchor_.y, to.y, mark.flown * mark.flown)};
    const float size = mix(0.5F, 1.F, mark.flown) + 0.7F * hump(mark.flown);
    list.sprite(Sprite::Glow, to, 2 * mark.flown, kInk);
    list.light(Sprite::Glow, at, size * 2, kUrgent.faded(0.6F));
    list.sprite(spriteOf(missile_), at, size, kWhite, (1 - mark.flown) * (at.x < anchor_.x ? 5 : -5));
  }
}

}  // namespace chainfall::chain
