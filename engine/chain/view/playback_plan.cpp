// Turns an event log into actors and beats.

#include "chain/view/playback.h"
#include "chain/view/timing.h"

namespace chainfall::chain {

class Playback::Planner {
 public:
  Planner(Playback& playback, const Board& before, const EventLog& log) : playback_(playback) {
    int index = 0;
    for (const Actor& actor : playback.actors_) occupants_[actor.home] = index++;
    playback.walls_ = before.walls();
    const auto links = std::count_if(log.begin(), log.end(), [](const Event& event) {
      return event.kind == Event::Kind::Destroyed && event.cause == kNoCell;
    });
    popGap_ = std::min(0.04F, 0.4F / static_cast<float>(links + 1));
    poppedAt_.fill(kNever);

    for (const Event& event : log) plan(event);
    finishFall();
  }

 private:
  Actor& actorAt(Cell cell) { return playback_.actors_[occupants_[cell]]; }

  Actor& addActor(Sign sign, Cell cell) {
    occupants_[cell] = static_cast<int>(playback_.actors_.size());
    return playback_.actors_.emplace_back(Actor{sign, cell});
  }

  void addBeat(const Beat& beat) {
    std::vector<Beat>& beats = playback_.beats_;
    beats.insert(std::find_if(beats.begin(), beats.end(), [&](const Beat& other) { return other.time > beat.time; }),
                 beat);
  }

  void strike(float time, Beat::Kind kind, const Event& event) {
    addBeat({time, kind, event});
    strikeEnd_ = std::max(strikeEnd_, time);
    points_ += event.points;
    if (event.cause == kNoCell && kind != Beat::Kind::Hit && kind != Beat::Kind::Scraped) head_ = event.cell;
  }

  // When the blast of the event's cause gets to its cell.
  float reachedAt(const Event& event) {
    if (event.cause == kByRing) return chainTime_;
    const Actor& bonus = actorAt(event.cause);
    const float distance = (centerOf(event.cell) - centerOf(event.cause)).length();
    return bonus.vanishesAt + distance * (kindOf(bonus.sign).reach == Reach::Square ? 0.05F : kRocketSecondsPerCell);
  }

  float knockedAt(Cell cell) const {
    float time = kNever;
    for (const Cell side : Bitboard::of(cell).sides()) time = std::min(time, poppedAt_[side]);
    return time;
  }

  void plan(const Event& event) {
    switch (event.kind) {
      case Event::Kind::Destroyed:
      case Event::Kind::Spent: destroy(event); break;
      case Event::Kind::Scraped: scrape(event); break;
      case Event::Kind::Delivered: deliver(event); break;
      case Event::Kind::Grew: grow(event); break;
      case Event::Kind::Hit: hit(event); break;
      case Event::Kind::Fired: fire(event); break;
      case Event::Kind::Created: create(event); break;
      case Event::Kind::Travelled:
      case Event::Kind::Entered: route(event); break;
      case Event::Kind::Shuffled: shuffle(event); break;
      case Event::Kind::Recolored: actorAt(event.cell).recolored = event.sign; break;
      case Event::Kind::Ringed:
      case Event::Kind::Parried:
      case Event::Kind::Defeated:
      case Event::Kind::Carried:
      case Event::Kind::Threw:
      case Event::Kind::Landed:
      case Event::Kind::Marked: break;
    }
  }

  void destroy(const Event& event) {
    Actor& actor = actorAt(event.cell);
    actor.inChain = event.cause == kNoCell;
    actor.vanishesAt = actor.inChain ? chainTime_ : reachedAt(event);
    const bool spent = event.kind == Event::Kind::Spent;
    strike(actor.vanishesAt,
           spent           ? Beat::Kind::Spent
           : actor.inChain ? Beat::Kind::Popped
                           : Beat::Kind::Blasted,
           event);
    if (!actor.inChain) return;
    if (!spent) poppedAt_[event.cell] = chainTime_;
    chainTime_ += popGap_;
  }

  void hit(const Event& event) {
    Actor& actor = actorAt(event.cell);
    float time = event.cause == kNoCell ? knockedAt(event.cell) : reachedAt(event);
    if (actor.lastHitAt != kNever) time = std::max(time, actor.lastHitAt + 0.08F);
    actor.firstHitAt = std::min(actor.firstHitAt, time);
    actor.lastHitAt = time;
    if (weakened(event.sign) == Sign::Empty) {
      actor.vanishesAt = time;
      playback_.walls_ -= Bitboard::of(event.cell);
    }
    strike(time, Beat::Kind::Hit, event);
  }

  void scrape(const Event& event) {
    Patch& patch = *std::ranges::find(playback_.patches_, event.cell, &Patch::cell);
    // A bonus of the chain has no time yet: it fires after the last token.
    float time = event.cause == kNoCell ? std::min(actorAt(event.cell).vanishesAt, chainTime_) : reachedAt(event);
    if (patch.weakensAt != kNever) time = std::max(time, patch.weakensAt + 0.08F);
    (weakened(event.ground) == Ground::Bare ? patch.vanishesAt : patch.weakensAt) = time;
    if (kindOf(event.ground).holdsToken) playback_.walls_ -= Bitboard::of(event.cell);
    strike(time, Beat::Kind::Scraped, event);
  }

  // A bonus swells for a moment first, so that the eye finds it and a cascade reads as one thing after another.
  void fire(const Event& event) {
    Actor& actor = actorAt(event.cell);
    actor.inChain = event.cause == kNoCell;
    const float touchedAt = actor.inChain ? chainTime_ : reachedAt(event);
    actor.vanishesAt = touchedAt + (kindOf(event.sign).reach == Reach::Square ? 0.13F : 0.07F);
    if (actor.inChain) chainTime_ += 0.1F / ++chainBonuses_;
    strike(actor.vanishesAt, Beat::Kind::Fired, event);
  }

  void create(const Event& event) {
    const float time = strikeEnd_ + kPopTime / 2;
    addActor(event.sign, event.cell).appearsAt = time;
    strike(time, Beat::Kind::Created, event);
    strikeEnd_ += 0.08F;
  }

  // The log moves one piece at a time through empty cells. Here each starts into a cell as soon as the piece
  // before it starts out, so they all move together and never overtake.
  void route(const Event& event) {
    Cell from = event.path.front();
    const bool isNew = event.kind == Event::Kind::Entered;
    Actor& actor = isNew ? addActor(event.sign, from) : actorAt(from);
    occupants_[event.cell] = occupants_[from];
    if (isNew) {
      actor.entersFromAbove = true;
      actor.home = from -= kStride;
    }
    for (const Cell to : event.path) {
      if (to == from) continue;
      const int tick = std::max(actor.route.empty() ? 0 : actor.route.back().tick + 1, freeAt_[to]);
      actor.route.push_back({from, to, tick});
      if (from != actor.home || !actor.entersFromAbove) freeAt_[from] = tick;
      ticks_ = std::max(ticks_, tick + 1);
      from = to;
    }
  }

  // It rests on its exit for a moment, then drops out of the board, and the pieces above follow it.
  void deliver(const Event& event) {
    constexpr int kPause = 2;
    Actor& actor = actorAt(event.cell);
    const int tick = (actor.route.empty() ? 0 : actor.route.back().tick + 1) + kPause;
    actor.route.push_back({event.cell, event.cell + kStride, tick});
    actor.leavesBelow = true;
    freeAt_[event.cell] = tick;
    ticks_ = std::max(ticks_, tick + 1);
    deliveries_.emplace_back(tick, event);
  }

  void grow(const Event& event) {
    finishFall();
    const float time = playback_.end_;
    actorAt(event.cell).vanishesAt = time + kGrowTime / 3;
    Actor& bramble = addActor(event.sign, event.cell);
    bramble.appearsAt = time;
    bramble.growsFrom = event.cause;
    playback_.end_ = time + kGrowTime;
    addBeat({time, Beat::Kind::Grew, event});
  }

  float timeOfTick(int tick) const { return playback_.fallStart_ + secondsFor(tick) / playback_.fallPace_; }

  void finishFall() {
    if (std::exchange(hasFallen_, true)) return;
    constexpr float kLongestFall = 1.1F;  // a board that refills through one gap hurries instead
    addBeat({strikeEnd_, Beat::Kind::Struck, {.cell = head_, .points = points_}});
    playback_.fallStart_ = strikeEnd_ + kPopTime * 0.6F;
    playback_.fallPace_ = std::max(1.F, secondsFor(ticks_) / kLongestFall);
    playback_.end_ = strikeEnd_ + kAppearTime;
    for (const auto& [tick, event] : deliveries_) addBeat({timeOfTick(tick), Beat::Kind::Delivered, event});
    float firstLanding = kNever;
    for (Actor& actor : playback_.actors_) {
      if (actor.route.empty()) continue;
      actor.landsAt = timeOfTick(actor.route.back().tick + 1);
      playback_.end_ = std::max(playback_.end_, actor.landsAt + kBounceTime);
      firstLanding = std::min(firstLanding, actor.landsAt);
    }
    if (firstLanding == kNever) return;
    addBeat({firstLanding, Beat::Kind::Landed});
    const float lastLanding = playback_.end_ - kBounceTime;
    if (lastLanding > firstLanding + 0.1F) addBeat({lastLanding, Beat::Kind::Landed});
  }

  void shuffle(const Event& event) {
    finishFall();
    playback_.shuffleStart_ = playback_.end_ + 0.2F;
    playback_.end_ = playback_.shuffleStart_ + kShuffleTime;
    addBeat({playback_.shuffleStart_, Beat::Kind::Shuffled});
    const auto before = occupants_;
    for (std::size_t index = 0; index < event.path.size(); ++index) {
      occupants_[event.targets[index]] = before[event.path[index]];
      actorAt(event.targets[index]).shuffledTo = event.targets[index];
    }
  }

  Playback& playback_;
  std::array<int, kCellSlots> occupants_{};
  std::array<int, kCellSlots> freeAt_{};
  std::array<float, kCellSlots> poppedAt_{};
  std::vector<std::pair<int, Event>> deliveries_;  // each with its tick
  bool hasFallen_ = false;
  Cell head_ = 0;
  float popGap_ = 0;
  float chainTime_ = 0;
  float strikeEnd_ = 0;
  int chainBonuses_ = 0;
  int points_ = 0;
  int ticks_ = 0;
};

Playback::Playback(const Board& board) {
  for (const Cell cell : board.pieces() | board.obstacles() | board.caged()) actors_.push_back({board.at(cell), cell});
  for (const Cell cell : board.grounded()) patches_.push_back({board.groundAt(cell), cell});
}

Playback::Playback(const Board& before, const EventLog& log, bool reducedMotion) : Playback(before) {
  reducedMotion_ = reducedMotion;
  const Planner planner(*this, before, log);
}

Playback Playback::deal(const Board& board) {
  Playback playback(board);
  const Vec middle = Vec{1.F * board.columns(), 1.F * board.rows()} * 0.5F;
  const auto arrival = [&](Cell cell) {
    const float time = (centerOf(cell) - middle).length() * 0.04F;
    playback.end_ = std::max(playback.end_, time + kAppearTime);
    return time;
  };
  for (Actor& actor : playback.actors_) actor.appearsAt = arrival(actor.home);
  for (Patch& patch : playback.patches_) patch.appearsAt = arrival(patch.cell);
  return playback;
}

}  // namespace chainfall::chain
