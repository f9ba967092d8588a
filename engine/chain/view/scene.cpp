#include "chain/view/scene.h"

namespace chainfall::chain {
namespace {

constexpr float kLargestCell = 84;      // CSS pixels
constexpr float kFingerClearance = 72;  // CSS pixels
constexpr int kLinkNotes = 12;
constexpr int kCascadeBonuses = 4;
constexpr int kCascadeTokens = 30;

// Those that the level can come to show: rasterising the others would only delay its opening.
std::vector<Sprite> spritesOf(const Game& game) {
  std::vector<Sprite> sprites;
  const Board& start = game.level().board;
  for (const SignKind& kind : kSigns) {
    const bool earned = isReward(kind.sign) && game.level().earns.gives(kind.sign);
    const Element element = Element::named(kind.element);
    const bool placed = (start.cellsOf(element) | game.board().cellsOf(element)).any();
    if (kind.role == Role::Token || earned || placed) sprites.push_back(spriteOf(kind.sign));
  }
  for (const GroundKind& kind : kGrounds) {
    if (start.cellsOf(Element::named(kind.element)).any()) sprites.push_back(spriteOf(kind.ground));
  }
  if (start.cargo().any()) sprites.push_back(kExitSprite);
  if (game.level().foe) {
    sprites.push_back(kMarkSprite);
    sprites.push_back(spriteOf(kindOf(game.level().foe->throws)));
  }
  return sprites;
}

}  // namespace

ChainScene::ChainScene(Stage& stage, const Game& game)
    : Scene(stage, game.board().columns(), game.board().rows(), kLargestCell),
      game_(game),
      sprites_(spritesOf(game)),
      exits_(game.level().board.cargo().any() ? exitsOf(game.board()) : Bitboard{}),
      playback_(stage.reducedMotion ? Playback(game.board(), game.foe().marks)
                                    : Playback::deal(game.board(), game.foe().marks)),
      bursts_(stage, effects_, game.board()),
      scoreboard_(stage, effects_, game),
      fight_(stage, effects_, game_) {}

void ChainScene::setGoalAnchor(int goal, Vec pixel) {
  const auto& goals = game_.level().goals;
  scoreboard_.setAnchor(goal, layout().toBoard(pixel));
  if (goal < goals.size() && goals[goal].measure() == Measure::Harm) fight_.setAnchor(layout().toBoard(pixel));
}

bool ChainScene::busy() const {
  return !playback_.finished() || scoreboard_.running() || (trace_ && trace_->plays) || finaleIsDue_ ||
         (finale_ && !finale_->finished());
}

std::vector<Stamp> ChainScene::stamps() const {
  const int cell = layout().cell;
  std::vector<Stamp> stamps{{Sprite::Ring, Sprite::Ring, std::min(3 * cell, 384)},
                            {Sprite::BoardCorner, Sprite::Frame, cell},
                            {Sprite::Streak, Sprite::Missile, cell},
                            {Sprite::Dot, Sprite::Spark, cell},
                            {Sprite::Digit0, Sprite::Plus, cell * 2 / 3},
                            {Sprite::Digit0, Sprite::Digit9, cell},
                            {Sprite::Dot, Sprite::Spark, cell / 2},
                            {Sprite::Shard, Sprite::Leaf, cell / 2}};
  for (const Sprite sprite : sprites_) {
    stamps.push_back({sprite, sprite, sprite == kExitSprite ? cell / 2 : cell});
    if (sprite == spriteOf(Sign::Nova)) stamps.push_back({sprite, sprite, 2 * cell});
  }
  return stamps;
}

bool ChainScene::press(Vec point) {
  const bool wasMoving = !playback_.finished();
  hurry();
  if (game_.status() != Status::Playing) return false;
  gesture_.press(game_.board(), point, !wasMoving);
  showChain({});
  return !chain().empty();
}

void ChainScene::drag(Vec point) {
  if (!gesture_.finger()) return;
  const Move before = chain();
  gesture_.drag(game_.board(), point);
  showChain(before);
}

void ChainScene::release() {
  if (!gesture_.finger()) return;
  const Move before = chain();
  const std::optional<Move> move = gesture_.release(game_.board());
  move ? play(*move) : showChain(before);
}

void ChainScene::abandon() {
  // A demonstration is no gesture: nothing the player does calls it off.
  if (trace_ && trace_->plays) return;
  trace_.reset();
  const Move before = chain();
  gesture_.clear();
  showChain(before);
}

bool ChainScene::choose(Cell cell) {
  hurry();
  trace_.reset();
  if (game_.status() != Status::Playing) return false;
  const Move before = chain();
  if (!before.empty() && before.back() == cell) {
    const bool legal = game_.judge(before).legal();
    legal ? play(before) : abandon();
    return legal;
  }
  const bool chosen = gesture_.choose(game_.board(), cell);
  showChain(before);
  return chosen;
}

void ChainScene::showChain(const Move& before) {
  const int bigMoves = preview_.bigMoves();
  preview_.show(game_, chain(), gesture_.finger());
  if (preview_.bigMoves() > bigMoves) stage_.play("charge");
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

void ChainScene::play(const Move& move) {
  const Board before = game_.board();
  const Bitboard marks = game_.foe().marks;
  EventLog log;
  if (!game_.play(move, &log).legal()) return;
  moves_.push_back(move);
  playback_ = Playback(before, marks, log, stage_.reducedMotion);
  bursts_.begin(before);
  finaleIsDue_ = game_.total() > game_.score();
  gesture_.clear();
  preview_.reset();
  stage_.notify(Notice::Moved);
  const Impact impact = impactOf(Survey(before, game_.level()), cellsOf(move));
  if (impact.fired.count() >= kCascadeBonuses || impact.blasted.count() >= kCascadeTokens)
    stage_.notify(Notice::Cascade);
}

void ChainScene::hurry() {
  if (!playback_.finished()) bursts_.begin(game_.board());
  const std::span<const Beat> beats = playback_.skip();
  if (finale_) return finale_->skip();
  for (const Beat& beat : beats) {
    scoreboard_.count(beat, false);
    if (beat.kind == Beat::Kind::Struck || beat.kind == Beat::Kind::Shuffled) bursts_.perform(beat);
    if (beat.kind == Beat::Kind::Rested) fight_.perform(beat);
  }
}

void ChainScene::beginFinale() {
  finaleIsDue_ = false;
  playback_ = finale_.emplace(stage_, effects_, game_, movesAnchor_).blasts();
  bursts_.begin(game_.board());
}

bool ChainScene::trace(const Move& move, bool plays) {
  if (!game_.judge(move).legal() || (!plays && (busy() || !chain().empty()))) return false;
  hurry();
  gesture_.clear();
  trace_ = Trace{move, plays};
  return true;
}

void ChainScene::advanceTrace(Trace& trace, float seconds) {
  const Move move = trace.move;
  const bool plays = trace.plays;
  const float secondsPerLink = std::min(plays ? 0.11F : 0.2F, 1.2F / move.size());
  trace.age += seconds;
  if (trace.age >= secondsPerLink * move.size() + (plays ? 0.25F : 0.9F)) {
    trace_.reset();
    plays ? play(move) : showChain({});
    finaleIsDue_ = false;  // a win that is only watched is not the player's to celebrate
    return;
  }
  const float along =
      stage_.reducedMotion ? move.size() - 1.F : std::min(trace.age / secondsPerLink, move.size() - 1.F);
  const int last = static_cast<int>(along);
  Move drawn;
  for (int index = 0; index <= last; ++index) drawn.push(move[index]);
  if (plays && drawn.size() > trace.linked) playLinkNote(drawn.size());
  trace.linked = drawn.size();
  const Vec tip = mix(centerOf(move[last]), centerOf(move[std::min(last + 1, move.size() - 1)]), along - last);
  preview_.show(game_, drawn, tip, !plays);
}

void ChainScene::step(float seconds) {
  bursts_.advance(seconds);
  scoreboard_.advance(seconds);
  for (const Beat& beat : playback_.advance(seconds)) {
    bursts_.perform(beat);
    fight_.perform(beat);
    finale_ ? finale_->count(beat) : scoreboard_.count(beat, true);
  }
  fight_.advance(seconds);
  fight_.showHealth(scoreboard_.foeHealth());
  if (finale_) finale_->advance(seconds);
  if (finaleIsDue_ && playback_.finished() && !scoreboard_.running()) beginFinale();
  if (trace_) advanceTrace(*trace_, seconds);
  preview_.advance(seconds);
}

void ChainScene::paint(DrawList& list) const {
  const Bitboard cells = Bitboard::all() - game_.board().cellsOf(Sign::NoCell);
  list.backing(
      [&](int column, int row) { return column >= 0 && row >= 0 && row < kMaxRows && cells.has(cellAt(column, row)); });
  for (const Cell cell : cells) {
    const bool light = (columnOf(cell) + rowOf(cell)) % 2 == 0;
    list.sprite(Sprite::Cell, centerOf(cell), 1, Tint::hex(0xb9a8ff).faded(light ? 0.1F : 0.045F));
  }
  const std::vector<GroundPose> ground = playback_.groundPoses();
  paintGround(list, ground, false);
  const std::vector<MarkPose> marks = playback_.markPoses();
  fight_.drawUnderMarks(list, marks, preview_.parried());
  preview_.paintUnderPieces(list);

  // Walls go on top, so that a piece rounding their corner slips under them.
  const std::vector<Pose> poses = playback_.poses();
  for (const bool walls : {false, true}) {
    for (Pose pose : poses) {
      if (kindOf(pose.sign).wall != walls) continue;
      const Tint tint = preview_.emphasize(pose).faded(pose.opacity);
      if (isReward(pose.sign))
        list.light(Sprite::Glow, pose.center, 1.6F, (isBonus(pose.sign) ? kGold : kWhite).faded(0.4F * pose.opacity));
      list.add({spriteOf(pose.sign), pose.center, pose.size, tint, pose.angle});
      if (pose.shine == 0) continue;
      list.add({spriteOf(pose.sign), pose.center, pose.size, tint.faded(pose.shine), pose.angle, true});
    }
  }
  paintGround(list, ground, true);
  for (const Cell cell : exits_) list.sprite(kExitSprite, centerOf(cell) + Vec{0, 0.52F}, 0.5F);
  preview_.paintOverPieces(list);
  fight_.drawMarks(list, marks, preview_.parried());
  if (finale_) list.veil(screen(), finale_->dusk());
  bursts_.draw(list, screen());
}

void ChainScene::paintGround(DrawList& list, const std::vector<GroundPose>& poses, bool overTokens) {
  for (const GroundPose& pose : poses) {
    if (kindOf(pose.ground).holdsToken != overTokens) continue;
    list.sprite(spriteOf(pose.ground), centerOf(pose.cell), pose.size, kWhite.faded(pose.opacity));
    list.light(spriteOf(pose.ground), centerOf(pose.cell), pose.size, kWhite.faded(pose.opacity * pose.shine));
  }
}

void ChainScene::paintOverlay(DrawList& list) const {
  scoreboard_.draw(list);
  fight_.drawMissiles(list, playback_.markPoses());
  if (finale_) finale_->draw(list);
  preview_.paintCounter(list, screen(), kFingerClearance * viewport_.pixelRatio / layout().cell);
  preview_.paintLandings(list);
}

}  // namespace chainfall::chain
