// Where each actor is, at the playback's present time.

#include "chain/view/playback.h"

#include "chain/view/timing.h"

namespace chainfall::chain {

std::span<const Beat> Playback::advance(float seconds) {
  time_ = std::min(end_, time_ + seconds * pace_);
  const std::size_t first = nextBeat_;
  while (nextBeat_ < beats_.size() && beats_[nextBeat_].time <= time_) ++nextBeat_;
  return std::span(beats_).subspan(first, nextBeat_ - first);
}

std::vector<Pose> Playback::poses() const {
  std::vector<Pose> poses;
  poses.reserve(actors_.size());
  for (const Actor& actor : actors_) {
    const Pose pose = poseOf(actor);
    if (pose.opacity > 0) poses.push_back(pose);
  }
  return poses;
}

std::vector<GroundPose> Playback::groundPoses() const {
  std::vector<GroundPose> poses;
  for (const Patch& patch : patches_) {
    const float gone = time_ >= end_ && patch.vanishesAt != kNever ? 1 : phase(time_, patch.vanishesAt, kScrapeTime);
    if (gone == 1) continue;
    GroundPose pose{time_ >= patch.weakensAt ? weakened(patch.ground) : patch.ground, patch.cell};
    pose.opacity = std::min(1.F, phase(time_, patch.appearsAt, kAppearTime) * 2) * (1 - gone * gone);
    if (!reducedMotion_) {
      // A cage bursts outward, and moss shrinks away.
      pose.size = 1 + (kindOf(patch.ground).holdsToken ? 0.45F : -0.3F) * easeOut(gone);
      pose.shine = time_ < end_ ? std::max(gone, hump(phase(time_, patch.weakensAt, kScrapeTime))) * 0.7F : 0;
    }
    poses.push_back(pose);
  }
  return poses;
}

std::vector<MarkPose> Playback::markPoses() const {
  std::vector<MarkPose> poses;
  for (const Mark& mark : marks_) {
    if (time_ >= mark.vanishesAt || time_ <= mark.appearsAt) continue;
    const float appeared = phase(time_, mark.appearsAt, kAppearTime);
    poses.push_back(reducedMotion_ ? MarkPose{mark.cell, 1, appeared}
                                   : MarkPose{mark.cell, mix(2.2F, 1.F, easeOut(appeared)), appeared,
                                              phase(time_, mark.thrownAt, kThrowTime)});
  }
  return poses;
}

Pose Playback::poseOf(const Actor& actor) const {
  Pose pose{actor.sign, centerOf(actor.home)};
  travel(actor.legs[0], falls_[0], pose);
  carry(actor, pose);
  if (time_ >= falls_[1].start || actor.legs[1].entersFromAbove) travel(actor.legs[1], falls_[1], pose);
  shuffle(actor, pose);

  const float appeared = phase(time_, actor.appearsAt, actor.growsFrom == kNoCell ? kAppearTime : kGrowTime);
  const float vanished = phase(time_, actor.vanishesAt, kPopTime);
  pose.opacity *= std::min(1.F, appeared * 3) * (1 - vanished * vanished);
  if (time_ >= actor.firstHitAt && weakened(actor.sign) != Sign::Empty) pose.sign = weakened(actor.sign);
  if (reducedMotion_) return pose;

  if (actor.growsFrom != kNoCell && appeared < 1) {
    pose.center = mix(centerOf(actor.growsFrom), pose.center, 0.4F + 0.6F * easeOut(appeared));
    pose.angle = (1 - easeOut(appeared)) * -1.2F;
  }
  if (actor.thrown && appeared > 0) pose.opacity = 1;
  float scale = (actor.thrown ? 1 : overshoot(appeared)) * (actor.inChain ? 1.14F : 1) * (1 + 0.3F * hump(vanished)) *
                (1 - vanished * 0.7F);
  pose.shine = vanished;
  if (isBonus(actor.sign)) {
    const float primed = phase(time_, actor.vanishesAt - 0.13F, 0.13F);
    scale *= 1 + 0.35F * primed;
    pose.shine = std::max(pose.shine, primed * 0.7F);
  }
  if (const float shaken = phase(time_, actor.firstHitAt, 0.2F); shaken > 0 && shaken < 1) {
    pose.angle += std::sin(shaken * 3 * kPi) * 0.16F * (1 - shaken);
    pose.shine = std::max(pose.shine, 0.7F * (1 - shaken));
  }
  pose.size = pose.size * scale;
  return pose;
}

void Playback::travel(const Leg& leg, const Fall& fall, Pose& pose) const {
  if (leg.route.empty()) return;
  if (reducedMotion_) {
    // Fades out where it was and in where it lands.
    const float swapped = phase(time_, fall.start, 0.24F);
    if (swapped >= 0.5F) pose.center = centerOf(leg.route.back().to);
    pose.opacity = (swapped < 0.5F ? leg.entersFromAbove : leg.leavesBelow) ? 0 : std::abs(2 * swapped - 1);
    return;
  }

  const float ticks = ticksAfter((time_ - fall.start) * fall.pace);
  const Stride* stride = &leg.route.front();
  while (stride != &leg.route.back() && (stride + 1)->tick <= ticks) ++stride;
  const float share = time_ >= leg.landsAt ? 1 : phase(ticks, stride->tick, 1);
  const Vec from = centerOf(stride->from);
  const Vec to = centerOf(stride->to);
  pose.center = mix(from, to, share);

  if (leg.entersFromAbove && stride == &leg.route.front()) {
    pose.opacity = phase(share, 0.25F, 0.6F);
    pose.size = pose.size * mix(0.7F, 1.F, share);
  } else if (leg.leavesBelow && stride == &leg.route.back()) {
    pose.opacity = 1 - phase(share, 0.4F, 0.6F);
  } else if (from.x != to.x) {
    const float way = to.x - from.x;
    const bool diagonal = from.y != to.y;
    const bool betweenWalls = diagonal && walls_.has(stride->from + kStride) && walls_.has(stride->to - kStride);
    // It shrinks to get past its neighbours, and bows away from the wall above the cell it is making for.
    pose.size = pose.size * (1 - hump(share) * (betweenWalls ? 0.48F : 0.38F));
    pose.angle = way * hump(share) * 0.5F;
    if (diagonal && !betweenWalls) pose.center = pose.center + Vec{-way, 1} * (hump(share) * 0.02F);
  }

  if (const float landed = phase(time_, leg.landsAt, kBounceTime); landed > 0 && time_ < end_ && landed < 1) {
    const bool heavy = kindOf(pose.sign).role == Role::Obstacle;
    const float squash = hump(phase(landed, 0, 0.45F)) * (heavy ? 0.05F : 0.12F);
    const float hop = hump(phase(landed, 0.4F, 0.6F)) * (heavy ? 0.015F : 0.04F);
    pose.size = {1 + squash, 1 - squash};
    pose.center.y += squash / 2 - hop;
  }
}

// The piece that comes round dives out at the run's end, and comes up at its start.
void Playback::carry(const Actor& actor, Pose& pose) const {
  if (actor.carriedTo == kNoCell || time_ <= carryStart_) return;
  const float share = time_ >= falls_[1].start ? 1 : easeInOut(phase(time_, carryStart_, kCarryTime));
  const Vec to = centerOf(actor.carriedTo);
  const Vec way{1.F * actor.carriedWay, 0};
  const bool comesRound = (to - pose.center).dot(way) < 0;
  if (!comesRound && !reducedMotion_) {
    pose.center = mix(pose.center, to, share);
    pose.angle = way.x * hump(share) * 0.2F;
    return;
  }
  const float afloat = std::abs(2 * share - 1);
  if (share >= 0.5F) pose.center = to;
  pose.opacity = afloat;
  if (reducedMotion_) return;
  pose.center = pose.center + way * (share < 0.5F ? share : share - 1);
  pose.size = pose.size * afloat;
}

void Playback::shuffle(const Actor& actor, Pose& pose) const {
  if (actor.shuffledTo == kNoCell || time_ <= shuffleStart_) return;
  const float share = time_ >= end_ ? 1 : easeInOut(phase(time_, shuffleStart_, kShuffleTime));
  if (share >= 0.5F && actor.recolored != Sign::Empty) pose.sign = actor.recolored;
  const Vec to = centerOf(actor.shuffledTo);
  if (reducedMotion_) {
    if (share >= 0.5F) pose.center = to;
    pose.opacity = std::abs(2 * share - 1);
    return;
  }
  const Vec way = to - pose.center;
  pose.center = mix(pose.center, to, share) + Vec{way.y, -way.x} * (hump(share) * 0.22F);
  pose.size = pose.size * (1 - hump(share) * 0.35F);
}

}  // namespace chainfall::chain
