#include "view/chain_preview.h"

namespace chainfall::view {
namespace {

constexpr float kEaseTime = 0.14F;
constexpr float kLineWidth = 0.32F;
constexpr Tint kDimmed = {0.62F, 0.6F, 0.78F, 0.55F};
constexpr Tint kBlast = Tint::hex(0xffa53d);

float toward(float value, bool on, float step) { return std::clamp(value + (on ? step : -step), 0.F, 1.F); }

}  // namespace

void ChainPreview::show(const chain::Board& board, const chain::Move& chain, std::optional<Vec> finger, bool isHint) {
  finger_ = finger;
  isHint_ = isHint;
  if (!chain.empty() && chain != chain_) sinceLink_ = 0;
  chain_ = chain;
  linked_ = chain::cellsOf(chain);
  impact_ = impactOf(board, linked_);
  legal_ = judge(board, chain).legal();
  cells_ = chain::Bitboard::all() - board.cellsOf(Sign::NoCell);
  const Sign color = impact_.matched.any() ? board.at(impact_.matched.first()) : Sign::Rocket;
  tint_ = tintOf(color);
  dimmed_ = isHint || impact_.matched.none() ? chain::Bitboard{} : board.tokens() - board.cellsOf(color);
}

void ChainPreview::advance(float seconds) {
  sinceLink_ += seconds;
  for (const Cell cell : chain::Bitboard::all()) {
    swell_[cell] = toward(swell_[cell], linked_.has(cell), seconds / kEaseTime);
    dim_[cell] = toward(dim_[cell], dimmed_.has(cell), seconds / kEaseTime);
  }
}

bool ChainPreview::easing() const {
  for (const Cell cell : chain::Bitboard::all()) {
    if (swell_[cell] != (linked_.has(cell) ? 1 : 0) || dim_[cell] != (dimmed_.has(cell) ? 1 : 0)) return true;
  }
  return sinceLink_ < kEaseTime;
}

void ChainPreview::paintUnderPieces(DrawList& list) const {
  if (chain_.empty()) return;
  if (!isHint_) {
    for (const Cell cell : (impact_.covered & cells_))
      list.sprite(Sprite::Cell, centerOf(cell), 1, kBlast.faded(0.42F));
  }
  for (const Cell cell : chain_) list.light(Sprite::Glow, centerOf(cell), 1.8F, tint_.faded(0.5F * swell_[cell]));

  const auto stroke = [&](float width, Tint tint) {
    for (int index = 1; index < chain_.size(); ++index) {
      list.line(centerOf(chain_[index - 1]), centerOf(chain_[index]), width, tint);
    }
    if (finger_) list.line(centerOf(chain_.back()), *finger_, width, tint);
  };
  stroke(kLineWidth, tint_);
  stroke(kLineWidth * 0.36F, tint_.toward(kWhite, 0.6F));
}

Tint ChainPreview::emphasize(Pose& pose) const {
  if (pose.center.x < 0 || pose.center.y < 0) return kWhite;
  const Cell cell = chain::cellAt(static_cast<int>(pose.center.x), static_cast<int>(pose.center.y));
  if (cell >= chain::kCellSlots) return kWhite;
  const float swell = linked_.has(cell) ? overshoot(swell_[cell]) + hump(swell_[cell]) * 0.7F : swell_[cell];
  pose.size = pose.size * ((1 + 0.14F * swell) * (1 - 0.1F * dim_[cell]));
  return kWhite.toward(kDimmed, dim_[cell]);
}

void ChainPreview::paintOverPieces(DrawList& list) const {
  if (!legal_ || isHint_) return;
  for (const Cell cell : impact_.hit | (impact_.fired - linked_))
    list.sprite(Sprite::Frame, centerOf(cell), 1.08F, kGold);
  if (const Sign reward = chain::rewardFor(tokens()); reward != Sign::Empty) {
    const Vec at = centerOf(chain_.back());
    const float size = 0.7F * overshoot(phase(sinceLink_, 0, kEaseTime));
    list.light(Sprite::Glow, at, size * 2, kGold.faded(0.8F));
    list.sprite(spriteOf(reward), at + Vec{0.2F, 0.2F}, size);
  }
}

void ChainPreview::paintCounter(DrawList& list, const Rect& screen, float clearance) const {
  if (isHint_ || tokens() < 2) return;
  const Sign reward = chain::rewardFor(tokens());
  const float scale = clearance * (0.46F + 0.07F * hump(phase(sinceLink_, 0, kEaseTime)));
  const float digits = (tokens() >= 10 ? 2 : 1) * DrawList::kDigitAdvance * 0.72F * scale;
  const float icon = reward == Sign::Empty ? 0 : scale * 0.9F;
  const float half = std::max(0.F, (digits + icon - scale * 0.5F) / 2);

  Vec at = finger_.value_or(centerOf(chain_.back())) - Vec{0, clearance};
  const float margin = half + scale * 0.7F;
  at.x = std::max(screen.origin.x + margin, std::min(at.x, screen.origin.x + screen.size.x - margin));
  at.y = std::max(at.y, screen.origin.y + scale * 0.7F);

  const Vec left = at - Vec{half, 0};
  const Vec right = at + Vec{half, 0};
  list.line(left, right, scale * 1.16F, legal_ ? tint_.toward(kWhite, 0.25F) : Tint::hex(0x6d66a3));
  list.line(left, right, scale, kInk);
  list.number(tokens(), at - Vec{icon / 2, 0}, scale * 0.72F, legal_ ? kWhite : Tint::hex(0xb9b3e6));
  if (reward != Sign::Empty) list.sprite(spriteOf(reward), at + Vec{digits / 2 + scale * 0.05F, 0}, scale * 0.8F);
}

}  // namespace chainfall::view
