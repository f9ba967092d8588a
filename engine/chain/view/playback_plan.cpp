// Turns an event log into actors and beats.

#include "chain/view/playback.h"
#include "chain/view/ranks.h"
#include "chain/view/timing.h"

namespace chainfall::chain {

class Playback::Planner {
 public:
  Planner(Playback& playback, const Board& before, const EventLog& log) : playback_(playback) {
    occupants_.fill(kNobody);
    int index = 0;
    for (const Actor& actor : playback.actors_) occupants_[actor.home] = index++;
    playback.walls_ = before.walls();
    int links = 0;
    for (const Event& event : log) {
      if (event.kind == Event::Kind::Destroyed && event.cause == kNoCell) ++links;
      if (event.large) comboCharge_ = std::max(comboCharge_, lookOf(rankOf(event)).charge);
    }
    popGap_ = std::min(0.04F, 0.4F / static_cast<float>(links + 1));
    poppedAt_.fill(kNever);
    touchedAt_.fill(kNever);

    for (const Event& event : log) plan(event);
    finishFall();
    addBeat({playback.end_, Beat::Kind::Rested});
  }

 private:
  static constexpr int kNobody = -1;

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
    touchedAt_[event.cell] = std::min(touchedAt_[event.cell], time);
    if (event.cause == kNoCell && kind != Beat::Kind::Hit && kind != Beat::Kind::Scraped) head_ = event.cell;
  }

  // When the blast of the event's cause gets to its cell.
  float reachedAt(const Event& event) {
    const bool byRing = event.cause == kByRing;
    const float distance = (centerOf(event.cell) - (byRing ? ringMiddle_ : centerOf(event.cause))).length();
    return (byRing ? ringAt_ : actorAt(event.cause).vanishesAt) + distance * kBlastSecondsPerCell;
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
      case Event::Kind::Ringed: ring(event); break;
      case Event::Kind::Carried: carry(event); break;
      case Event::Kind::Parried: parry(event); break;
      case Event::Kind::Defeated: wipeMarks(strikeEnd_); break;
      case Event::Kind::Threw: throwAtMarks(event); break;
      case Event::Kind::Landed: smash(event); break;
      case Event::Kind::Marked: mark(event); break;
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
    // Those of a combo go off together.
    const float charge = event.large ? comboCharge_ : lookOf(rankOf(event)).charge;
    actor.vanishesAt = blast(actor.inChain ? chainTime_ : reachedAt(event), charge, event);
    if (actor.inChain && !event.large) chainTime_ += 0.1F / ++chainBonuses_;
  }

  void ring(const Event& event) {
    ringMiddle_ = originOf(event);
    ringAt_ = blast(chainTime_, lookOf(Rank::Ring).charge, event);
    chainTime_ = ringAt_ + 0.05F;
  }

  // Returns when it goes off.
  float blast(float litAt, float charge, const Event& event) {
    if (isBig(rankOf(event))) addBeat({litAt, Beat::Kind::Charged, event, charge});
    strike(litAt + charge, Beat::Kind::Fired, event);
    return litAt + charge;
  }

  Mark& markAt(Cell cell) { return *std::ranges::find(playback_.marks_, cell, &Mark::cell); }

  void parry(const Event& event) {
    const float time = markAt(event.cell).vanishesAt = std::min(touchedAt_[event.cell], strikeEnd_);
    addBeat({time, Beat::Kind::Parried, event});
  }

  void wipeMarks(float time) {
    for (Mark& mark : playback_.marks_) mark.vanishesAt = std::min(mark.vanishesAt, time);
  }

  void throwAtMarks(const Event& event) {
    finishFall();
    nextThrow_ = playback_.end_ + 0.1F;
    addBeat({playback_.end_, Beat::Kind::Threw, event});
    throwGap_ = std::min(0.08F, 0.3F / static_cast<float>(event.area.count() + 1));
    playback_.end_ += 0.3F;
  }

  void smash(const Event& event) {
    Mark& target = markAt(event.cell);
    target.thrownAt = nextThrow_;
    nextThrow_ += throwGap_;
    const float time = playback_.end_ = target.vanishesAt = target.thrownAt + kThrowTime;
    addBeat({time, Beat::Kind::Smashed, event});
    if (event.sign == Sign::Empty) {
      playback_.patches_.push_back({event.ground, event.cell, time - kAppearTime / 4});
      return;
    }
    actorAt(event.cell).vanishesAt = time - kPopTime / 2;
    Actor& missile = addActor(event.sign, event.cell);
    missile.thrown = true;
    missile.appearsAt = missile.firstHitAt = time;
  }

  void mark(const Event& event) {
    const float time = playback_.end_ + 0.1F;
    wipeMarks(time);
    for (const Cell cell : event.area) playback_.marks_.push_back({cell, time});
    addBeat({time, Beat::Kind::Marked, event});
    playback_.end_ = time + kAppearTime + 0.01F;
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
    const int mover = std::exchange(occupants_[from], kNobody);
    occupants_[event.cell] = mover;
    Leg& leg = actor.legs[fall_];
    if (isNew) {
      leg.entersFromAbove = true;
      actor.home = from -= kStride;
    }
    for (const Cell to : event.path) {
      if (to == from) continue;
      const int tick = std::max(leg.route.empty() ? 0 : leg.route.back().tick + 1, freeAt_[to]);
      leg.route.push_back({from, to, tick});
      if (from != actor.home || !leg.entersFromAbove) freeAt_[from] = tick;
      ticks_ = std::max(ticks_, tick + 1);
      from = to;
    }
  }

  void carry(const Event& event) {
    if (fall_ == 0) {
      finishFall();
      playback_.carryStart_ = playback_.end_;
      playback_.falls_[++fall_].start = playback_.end_ += kCarryTime;
      hasFallen_ = false;
      ticks_ = 0;
      freeAt_ = {};
    }
    addBeat({playback_.carryStart_, Beat::Kind::Carried, event});
    const auto before = occupants_;
    for (std::size_t index = 0; index < event.path.size(); ++index) {
      const Cell to = event.targets[index];
      occupants_[to] = before[event.path[index]];
      if (occupants_[to] == kNobody || actorAt(to).vanishesAt != kNever) continue;
      actorAt(to).carriedTo = to;
      actorAt(to).carriedWay = kindOf(event.ground).carries;
    }
  }

  // It rests on its exit for a moment, then drops out of the board, and the pieces above follow it.
  void deliver(const Event& event) {
    constexpr int kPause = 2;
    Leg& leg = actorAt(event.cell).legs[fall_];
    occupants_[event.cell] = kNobody;
    const int tick = (leg.route.empty() ? 0 : leg.route.back().tick + 1) + kPause;
    leg.route.push_back({event.cell, event.cell + kStride, tick});
    leg.leavesBelow = true;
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

  void finishFall() {
    if (std::exchange(hasFallen_, true)) return;
    constexpr float kLongestFall = 1.1F;  // a board that refills through one gap hurries instead
    Fall& fall = playback_.falls_[fall_];
    if (fall_ == 0) {
      addBeat({strikeEnd_, Beat::Kind::Struck, {.cell = head_, .points = points_}});
      fall.start = strikeEnd_ + kPopTime * 0.6F;
      playback_.end_ = strikeEnd_ + kAppearTime;
    }
    fall.pace = std::max(1.F, secondsFor(ticks_) / kLongestFall);
    const auto timeOfTick = [&](int tick) { return fall.start + secondsFor(tick) / fall.pace; };
    for (const auto& [tick, event] : deliveries_) addBeat({timeOfTick(tick), Beat::Kind::Delivered, event});
    deliveries_.clear();
    float firstLanding = kNever;
    for (Actor& actor : playback_.actors_) {
      Leg& leg = actor.legs[fall_];
      if (leg.route.empty()) continue;
      leg.landsAt = timeOfTick(leg.route.back().tick + 1);
      playback_.end_ = std::max(playback_.end_, leg.landsAt + kBounceTime);
      firstLanding = std::min(firstLanding, leg.landsAt);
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
  std::array<float, kCellSlots> touchedAt_{};      // by the chain or a blast
  std::vector<std::pair<int, Event>> deliveries_;  // each with its tick
  int fall_ = 0;
  bool hasFallen_ = false;
  Cell head_ = 0;
  float popGap_ = 0;
  float chainTime_ = 0;
  float comboCharge_ = 0;
  Vec ringMiddle_;
  float ringAt_ = 0;
  float strikeEnd_ = 0;
  float nextThrow_ = 0;
  float throwGap_ = 0;
  int chainBonuses_ = 0;
  int points_ = 0;
  int ticks_ = 0;
};

Playback::Playback(const Board& board, Bitboard marks) {
  for (const Cell cell : marks) marks_.push_back({cell});
  for (const Cell cell : board.pieces() | board.obstacles() | board.caged()) actors_.push_back({board.at(cell), cell});
  for (const Cell cell : board.grounded()) patches_.push_back({board.groundAt(cell), cell});
}

Playback::Playback(const Board& before, Bitboard marks, const EventLog& log, bool reducedMotion)
    : Playback(before, marks) {
  reducedMotion_ = reducedMotion;
  const Planner planner(*this, before, log);
}

Playback Playback::deal(const Board& board, Bitboard marks) {
  Playback playback(board, marks);
  const Vec middle = Vec{1.F * board.columns(), 1.F * board.rows()} * 0.5F;
  const auto arrival = [&](Cell cell) {
    const float time = (centerOf(cell) - middle).length() * 0.04F;
    playback.end_ = std::max(playback.end_, time + kAppearTime);
    return time;
  };
  for (Actor& actor : playback.actors_) actor.appearsAt = arrival(actor.home);
  for (Patch& patch : playback.patches_) patch.appearsAt = arrival(patch.cell);
  for (Mark& mark : playback.marks_) mark.appearsAt = arrival(mark.cell);
  return playback;
}

}  // namespace chainfall::chain
