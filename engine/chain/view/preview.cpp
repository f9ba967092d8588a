#include "chain/view/preview.h"

#include <tuple>

#include "chain/view/ranks.h"

namespace chainfall::chain {
namespace {

constexpr float kEaseTime = 0.14F;
constexpr float kBigEaseTime = 0.25F;
constexpr float kLineWidth = 0.32F;
constexpr Tint kDimmed = {0.62F, 0.6F, 0.78F, 0.55F};
constexpr Tint kBlast = Tint::hex(0xffa53d);
constexpr Tint kScrape = Tint::hex(0xe6ff9a);
constexpr Tint kThreat = Tint::hex(0xff3b6b);

float toward(float value, bool on, float step) { return std::clamp(value + (on ? step : -step), 0.F, 1.F); }

}  // namespace

void ChainPreview::show(const Game& game, const Move& chain, std::optional<Vec> finger, bool isHint) {
  const Board& board = board_ = game.board();
  finger_ = finger;
  isHint_ = isHint;
  if (!chain.empty() && chain != chain_) sinceLink_ = 0;
  chain_ = chain;
  linked_ = cellsOf(chain);
  impact_ = impactOf(Survey(board, game.level()), linked_);
  legal_ = judge(board, chain).legal();
  cells_ = Bitboard::all() - board.cellsOf(Sign::NoCell);
  reward_ = rewardOf(game.level().earns, impact_);
  scraped_ = impact_.hit - board.obstacles() - board.caged();
  const bool grows =
      legal_ && !isHint && game.movesLeft() > 1 && letsGrow(board, impact_.hit) && roomToGrow(board, game.flow()).any();
  growing_ = grows ? board.spreaders() : Bitboard{};
  colorLine(board);
  foresee(game);
}

void ChainPreview::foresee(const Game& game) {
  const bool counts = legal_ && !isHint_;
  const FoeState& foe = game.foe();
  parried_ = counts ? foe.marks & (linked_ | impact_.covered) : Bitboard{};
  harm_ = counts ? std::min(foe.health, harmOf(impact_.destroyed(), board_.cellsOf(foe.weak))) : 0;
  landing_ = {};
  // Only a riddle's next board can be known without giving its refills away.
  if (!counts || !game.level().isRiddle()) return;
  Game next = game;
  next.play(chain_);
  after_ = next.board();
  const Bitboard vacated = linked_ | impact_.blasted | impact_.fired;
  for (const Cell cell : after_.pieces()) {
    const bool onlyWorn = impact_.hit.has(cell) && after_.at(cell) == weakened(board_.at(cell));
    if (vacated.has(cell) || (after_.at(cell) != board_.at(cell) && !onlyWorn)) landing_ |= Bitboard::of(cell);
  }
}

// Each stretch between prisms takes the colour of its tokens.
void ChainPreview::colorLine(const Board& board) {
  Sign color = Sign::Empty;
  int stretch = 0;
  tint_ = tintOf(Sign::Rocket);
  for (int index = 0; index < chain_.size(); ++index) {
    const Sign sign = board.at(chain_[index]);
    if (isToken(sign)) tint_ = tintOf(color = sign);
    std::fill(&tints_[stretch], &tints_[index] + 1, tint_);
    if (!isJoiner(sign)) continue;
    color = Sign::Empty;
    stretch = index + 1;
    tint_ = tintOf(sign);
  }
  dimmed_ =
      isHint_ || color == Sign::Empty ? Bitboard{} : board.tokens() - board.cellsOf(color) - linked_ - impact_.enclosed;
}

void ChainPreview::advance(float seconds) {
  sinceLink_ += seconds;
  ringShown_ = impact_.enclosed.any() ? toward(ringShown_, true, seconds / kBigEaseTime) : 0;
  comboShown_ = toward(comboShown_, impact_.combo, seconds / kBigEaseTime);
  for (const Cell cell : Bitboard::all()) {
    swell_[cell] = toward(swell_[cell], linked_.has(cell), seconds / kEaseTime);
    dim_[cell] = toward(dim_[cell], dimmed_.has(cell), seconds / kEaseTime);
  }
}

bool ChainPreview::easing() const {
  for (const Cell cell : Bitboard::all()) {
    if (swell_[cell] != (linked_.has(cell) ? 1 : 0) || dim_[cell] != (dimmed_.has(cell) ? 1 : 0)) return true;
  }
  return sinceLink_ < kBigEaseTime || comboShown_ != (impact_.combo ? 1 : 0);
}

void ChainPreview::paintUnderPieces(DrawList& list) const {
  if (chain_.empty()) return;
  if (!isHint_) {
    for (const Cell cell : (impact_.covered & cells_) - impact_.enclosed)
      list.sprite(Sprite::Cell, centerOf(cell), 1, kBlast.faded(0.42F));
  }
  if (legal_ && !isHint_) {
    for (const Cell cell : scraped_) list.light(Sprite::Cell, centerOf(cell), 1, kScrape.faded(0.16F));
  }
  for (const Cell cell : growing_) list.light(Sprite::Glow, centerOf(cell), 2, kThreat.faded(0.8F));
  for (int index = 0; index < chain_.size(); ++index) {
    list.light(Sprite::Glow, centerOf(chain_[index]), 1.8F, tints_[index].faded(0.5F * swell_[chain_[index]]));
  }
  if (impact_.enclosed.any()) paintRing(list);
  const auto stroke = [&](float width, float whiteness) {
    for (int index = 1; index < chain_.size(); ++index) {
      list.line(centerOf(chain_[index - 1]), centerOf(chain_[index]), width, tints_[index].toward(kWhite, whiteness));
    }
    if (finger_) list.line(centerOf(chain_.back()), *finger_, width, tint_.toward(kWhite, whiteness));
  };
  stroke(kLineWidth, 0);
  stroke(kLineWidth * 0.36F, 0.6F);
}

// The loop closes with a line of its own, gains a rim, and fills with light.
void ChainPreview::paintRing(DrawList& list) const {
  const Tint tint = Tint::hex(lookOf(Rank::Ring).tint);
  for (const Cell cell : impact_.enclosed) {
    list.light(Sprite::Glow, centerOf(cell), 3.2F * overshoot(ringShown_), tint.faded(0.75F));
    list.sprite(Sprite::Cell, centerOf(cell), overshoot(ringShown_), tint.faded(0.75F));
  }
  // Of the cells around it, the two that touch and lie furthest apart along the chain.
  const Bitboard around = impact_.enclosed.sides();
  int first = 0;
  int last = 0;
  for (int from = 0; from < chain_.size(); ++from) {
    const Bitboard touching = around.has(chain_[from]) ? Bitboard::of(chain_[from]).grown() & around : Bitboard{};
    for (int to = from + last - first + 1; to < chain_.size(); ++to) {
      if (touching.has(chain_[to])) std::tie(first, last) = std::pair(from, to);
    }
  }
  const Vec end = centerOf(chain_[last]);
  const Vec closed = mix(end, centerOf(chain_[first]), easeOut(ringShown_));
  const float rim = kLineWidth * (1 + 0.7F * ringShown_);
  for (int index = first; index < last; ++index) {
    list.line(centerOf(chain_[index]), centerOf(chain_[index + 1]), rim, tint);
  }
  list.line(end, closed, rim, tint);
  list.line(end, closed, kLineWidth, tints_[last]);
  list.line(end, closed, kLineWidth * 0.36F, tints_[last].toward(kWhite, 0.6F));
}

// A linked nova points at its tokens. The bonuses of a combo swell, and lightning joins them.
void ChainPreview::paintBonuses(DrawList& list) const {
  constexpr int kKinksPerCell = 3;
  std::optional<Vec> previous;
  for (const Cell bonus : chain_) {
    if (!impact_.fired.has(bonus)) continue;
    const Vec at = centerOf(bonus);
    if (kindOf(board_.at(bonus)).reach == Reach::Color) {
      for (const Cell cell : novaTargets(board_, impact_.matched) - linked_) {
        const Vec way = centerOf(cell) - at;
        const Tint tint = tintOf(board_.at(cell)).toward(kWhite, 0.3F).faded(swell_[bonus]);
        list.add({Sprite::Streak, at + way * 0.5F, {way.length(), 0.26F}, tint, way.angle(), true});
        list.light(Sprite::Ring, centerOf(cell), 1.15F, tint);
      }
    }
    if (comboShown_ == 0) continue;
    list.light(Sprite::Glow, at, 3.4F * comboShown_, kGold.faded(0.8F));
    list.light(Sprite::Ring, at, 1.85F * overshoot(comboShown_), kGold);
    const Vec from = std::exchange(previous, at).value_or(at);
    const Vec way = at - from;
    const int kinks = static_cast<int>(way.length() * kKinksPerCell);
    for (const auto& [width, tint] : {std::pair(0.2F, kBlast), std::pair(0.08F, kWhite)}) {
      Vec tip = from;
      for (int kink = 1; kink <= kinks * comboShown_; ++kink) {
        const Vec aside = Vec{way.y, -way.x} * (kink == kinks ? 0 : (kink % 2 == 0 ? 0.5F : -0.5F) / kinks);
        const Vec next = from + way * (1.F * kink / kinks) + aside;
        list.line(std::exchange(tip, next), next, width, tint);
      }
    }
  }
  for (const Cell bonus : linked_& impact_.fired) {
    const float size = 1.14F + 0.36F * overshoot(comboShown_);
    if (comboShown_ > 0) list.sprite(spriteOf(board_.at(bonus)), centerOf(bonus), size);
  }
}

Tint ChainPreview::emphasize(Pose& pose) const {
  if (pose.center.x < 0 || pose.center.y < 0) return kWhite;
  const Cell cell = cellAt(static_cast<int>(pose.center.x), static_cast<int>(pose.center.y));
  if (cell >= kCellSlots) return kWhite;
  const float swell = linked_.has(cell) ? overshoot(swell_[cell]) + hump(swell_[cell]) * 0.7F : swell_[cell];
  pose.size = pose.size * ((1 + 0.14F * swell) * (1 - 0.1F * dim_[cell]));
  return kWhite.toward(kDimmed, dim_[cell]);
}

void ChainPreview::paintOverPieces(DrawList& list) const {
  if (!legal_ || isHint_) return;
  for (const Cell cell : impact_.hit | (impact_.fired - linked_))
    list.sprite(Sprite::Frame, centerOf(cell), 1.08F, scraped_.has(cell) ? kScrape : kGold);
  paintBonuses(list);
  // A badge, since a glow alone would not show in greyscale.
  for (const Cell cell : growing_) {
    list.sprite(Sprite::Dot, centerOf(cell) + Vec{0.28F, -0.28F}, 0.42F, kThreat);
    list.sprite(Sprite::Plus, centerOf(cell) + Vec{0.28F, -0.28F}, 0.48F);
  }
  if (reward_ != Sign::Empty && landing_.none()) {
    const Vec at = centerOf(chain_.back());
    const float size = 0.7F * overshoot(phase(sinceLink_, 0, kEaseTime));
    list.light(Sprite::Glow, at, size * 2, kGold.faded(0.8F));
    list.sprite(spriteOf(reward_), at + Vec{0.2F, 0.2F}, size);
  }
}

void ChainPreview::paintLandings(DrawList& list) const {
  for (const Cell cell : landing_) {
    const Vec at = centerOf(cell) + Vec{0.24F, 0.24F};
    list.sprite(Sprite::Dot, at, 0.58F);
    list.sprite(Sprite::Dot, at, 0.53F, kInk);
    list.sprite(spriteOf(after_.at(cell)), at, 0.46F);
  }
}

void ChainPreview::paintCounter(DrawList& list, const Rect& screen, float clearance) const {
  if (isHint_ || tokens() < 2) return;
  const float scale = clearance * (0.46F + 0.07F * hump(phase(sinceLink_, 0, kEaseTime)));
  const float digits = (tokens() >= 10 ? 2 : 1) * DrawList::kDigitAdvance * 0.72F * scale;
  const float icon = reward_ == Sign::Empty ? 0 : scale * 0.9F;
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
  if (reward_ != Sign::Empty) list.sprite(spriteOf(reward_), at + Vec{digits / 2 + scale * 0.05F, 0}, scale * 0.8F);
}

}  // namespace chainfall::chain
