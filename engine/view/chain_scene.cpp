#include "view/chain_scene.h"

namespace chainfall::view {
namespace {

constexpr float kLargestCell = 84;      // CSS pixels
constexpr float kFingerClearance = 72;  // CSS pixels
constexpr int kLinkNotes = 12;
constexpr int kCascadeBonuses = 4;

}  // namespace

ChainScene::ChainScene(Stage& stage, const chain::Game& game)
    : Scene(stage, game.board().columns(), game.board().rows(), kLargestCell),
      game_(game),
      playback_(stage.reducedMotion ? Playback(game.board()) : Playback::deal(game.board())),
      bursts_(stage, effects_, game.board().columns()),
      tally_(stage, effects_, game) {}

std::vector<Stamp> ChainScene::stamps() const {
  const int cell = layout().cell;
  return {{Sprite::Ring, Sprite::Ring, std::min(3 * cell, 384)},
          {Sprite::Red, Sprite::Frame, cell},
          {Sprite::Streak, Sprite::Missile, cell},
          {Sprite::Dot, Sprite::Dot, cell},
          {Sprite::Digit0, Sprite::Plus, cell * 2 / 3},
          {Sprite::Dot, Sprite::Spark, cell / 2},
          {Sprite::Shard, Sprite::Chip, cell / 2}};
}

bool ChainScene::press(Vec point) {
  const bool wasMoving = !playback_.finished();
  hurry();
  if (game_.status() != chain::Status::Playing) return false;
  gesture_.press(game_.board(), point, !wasMoving);
  showChain({});
  return !chain().empty();
}

void ChainScene::drag(Vec point) {
  if (!gesture_.finger()) return;
  const chain::Move before = chain();
  gesture_.drag(game_.board(), point);
  showChain(before);
}

void ChainScene::release() {
  if (!gesture_.finger()) return;
  const chain::Move before = chain();
  const std::optional<chain::Move> move = gesture_.release(game_.board());
  move ? play(*move) : showChain(before);
}

void ChainScene::abandon() {
  // A demonstration is no gesture: nothing the player does calls it off.
  if (trace_ && trace_->plays) return;
  trace_.reset();
  const chain::Move before = chain();
  gesture_.clear();
  showChain(before);
}

bool ChainScene::choose(Cell cell) {
  hurry();
  trace_.reset();
  if (game_.status() != chain::Status::Playing) return false;
  const chain::Move before = chain();
  if (!before.empty() && before.back() == cell) {
    const bool legal = game_.judge(before).legal();
    legal ? play(before) : abandon();
    return legal;
  }
  const bool chosen = gesture_.choose(game_.board(), cell);
  showChain(before);
  return chosen;
}

void ChainScene::showChain(const chain::Move& before) {
  preview_.show(game_.board(), chain(), gesture_.finger());
  if (chain() == before) return;
  stage_.notify(Notice::Linked);
  if (chain().size() >= before.size()) {
    playLinkNote(chain().size());
    effects_.ring(centerOf(chain().back()), tintOf(game_.board().at(chain().back())), 1.6F, 0.3F);
  } else if (before.size() > 1) {
    stage_.play("unlink");
  }
}

void ChainScene::playLinkNote(int length) {
  // Past the top of the scale, the last few notes go round.
  const int note = length - 1;
  stage_.play("link", note < kLinkNotes ? note : kLinkNotes - 3 + note % 3);
}

void ChainScene::play(const chain::Move& move) {
  const chain::Board before = game_.board();
  chain::EventLog log;
  if (!game_.play(move, &log).legal()) return;
  moves_.push_back(move);
  playback_ = Playback(before, log, stage_.reducedMotion);
  gesture_.clear();
  preview_.reset();
  stage_.notify(Notice::Moved);
  if (impactOf(before, chain::cellsOf(move)).fired.count() >= kCascadeBonuses) stage_.notify(Notice::Cascade);
}

void ChainScene::hurry() {
  for (const Beat& beat : playback_.advance(playback_.duration())) {
    tally_.count(beat, false);
    if (beat.kind == Beat::Kind::Struck || beat.kind == Beat::Kind::Shuffled) bursts_.perform(beat);
  }
}

bool ChainScene::trace(const chain::Move& move, bool plays) {
  if (!game_.judge(move).legal() || (!plays && (busy() || !chain().empty()))) return false;
  hurry();
  gesture_.clear();
  trace_ = Trace{move, plays};
  return true;
}

void ChainScene::advanceTrace(Trace& trace, float seconds) {
  const chain::Move move = trace.move;
  const bool plays = trace.plays;
  const float secondsPerLink = std::min(plays ? 0.11F : 0.2F, 1.2F / move.size());
  trace.age += seconds;
  if (trace.age >= secondsPerLink * move.size() + (plays ? 0.25F : 0.9F)) {
    trace_.reset();
    plays ? play(move) : showChain({});
    return;
  }
  const float along =
      stage_.reducedMotion ? move.size() - 1.F : std::min(trace.age / secondsPerLink, move.size() - 1.F);
  const int last = static_cast<int>(along);
  chain::Move drawn;
  for (int index = 0; index <= last; ++index) drawn.push(move[index]);
  if (plays && drawn.size() > trace.linked) playLinkNote(drawn.size());
  trace.linked = drawn.size();
  const Vec tip = mix(centerOf(move[last]), centerOf(move[std::min(last + 1, move.size() - 1)]), along - last);
  preview_.show(game_.board(), drawn, tip, !plays);
}

void ChainScene::step(float seconds) {
  bursts_.advance(seconds);
  tally_.advance(seconds);
  for (const Beat& beat : playback_.advance(seconds)) {
    bursts_.perform(beat);
    tally_.count(beat, true);
  }
  if (trace_) advanceTrace(*trace_, seconds);
  preview_.advance(seconds);
}

void ChainScene::paint(DrawList& list) const {
  const chain::Bitboard cells = chain::Bitboard::all() - game_.board().cellsOf(Sign::NoCell);
  list.backing([&](int column, int row) {
    return column >= 0 && row >= 0 && row < chain::kMaxRows && cells.has(chain::cellAt(column, row));
  });
  for (const Cell cell : cells) {
    const bool light = (chain::columnOf(cell) + chain::rowOf(cell)) % 2 == 0;
    list.sprite(Sprite::Cell, centerOf(cell), 1, Tint::hex(0xb9a8ff).faded(light ? 0.1F : 0.045F));
  }
  preview_.paintUnderPieces(list);

  // Ice goes on top, so that a piece rounding its corner slips under it.
  const std::vector<Pose> poses = playback_.poses();
  for (const bool ice : {false, true}) {
    for (Pose pose : poses) {
      if (chain::isIce(pose.sign) != ice) continue;
      const Tint tint = preview_.emphasize(pose).faded(pose.opacity);
      if (chain::isBonus(pose.sign)) list.light(Sprite::Glow, pose.center, 1.6F, kGold.faded(0.4F * pose.opacity));
      list.add({spriteOf(pose.sign), pose.center, pose.size, tint, pose.angle});
      if (pose.shine == 0) continue;
      list.add({spriteOf(pose.sign), pose.center, pose.size, tint.faded(pose.shine), pose.angle, true});
    }
  }
  preview_.paintOverPieces(list);
  bursts_.draw(list);
}

void ChainScene::paintOverlay(DrawList& list) const {
  tally_.draw(list);
  preview_.paintCounter(list, screen(), kFingerClearance * viewport_.pixelRatio / layout().cell);
}

}  // namespace chainfall::view
