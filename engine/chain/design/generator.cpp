#include "chain/design/generator.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "chain/design/fitting.h"

namespace chainfall::chain {
namespace generation {
namespace {

constexpr int kUsualRate = 600;
constexpr int kMostOnBoard = 3;
// Attempts on one picture, and in all before a goal that decides little is put up with.
constexpr int kAttemptsOnPicture = 48;
constexpr int kStrictAttempts = 600;
constexpr int kMostAttempts = 1000;
// The same limits in the bot's moves.
constexpr Count kStrictMoves = 400'000;
constexpr Count kMostMoves = 800'000;

constexpr Furnishings kRewards = rowsWhere(kFurniture, [](const Furniture& each) { return each.isReward(); });
constexpr Furnishings kScenery = rowsWhere(kFurniture, [](const Furniture& each) { return each.isScenery(); });
// Every level earns these, so placing one is no new element.
constexpr Furnishings kUsualRewards =
    rowsWhere(kFurniture, [](const Furniture& each) { return each.name == "rocket" || each.name == "bomb"; });

enum class Lot : std::uint8_t { Pictures, Leads, Idea, Attempts, Rate };

Random lotOf(const LevelOrder& order, Lot lot, std::uint32_t number) {
  const std::uint32_t branch = Random(order.seed, Stream::Seeds).next() + static_cast<std::uint32_t>(lot);
  return Random::fromState(Random(branch, Stream::Seeds).state() ^ Random(number, Stream::Bots).state());
}

// Deals 0 to `count` - 1 to the places of a series, shuffled anew each time that they run out.
int turnOf(const LevelOrder& order, Lot lot, int count, int ahead = 0) {
  std::vector<int> turns(count);
  std::iota(turns.begin(), turns.end(), 0);
  lotOf(order, lot, order.index / count).shuffle(turns);
  return turns[(order.index % count + ahead) % count];
}

Furnishings furnishingsOf(Element elements) {
  return rowsWhere(kFurniture, [&](const Furniture& each) {
    return ((each.element().signs & elements.signs) | (each.element().grounds & elements.grounds)) != 0;
  });
}

std::vector<int> rowsOf(Furnishings set) {
  std::vector<int> rows;
  for (; set != 0; set &= set - 1) rows.push_back(std::countr_zero(set));
  return rows;
}

constexpr Furnishings only(int row) { return Furnishings{1} << row; }

Idea ideaWith(const LevelOrder& order, Random& random) {
  const Furnishings asked = furnishingsOf(order.with);
  Idea idea{.elements = asked & kRewards, .scores = random.below(3) == 0};
  std::vector<int> rows = rowsOf(asked & ~kRewards);
  if (rows.empty()) return idea;
  idea.lead = rows[turnOf(order, Lot::Leads, static_cast<int>(rows.size()))];
  idea.elements |= only(*idea.lead);
  random.shuffle(rows);
  for (const int row : rows) {
    if (std::popcount(idea.elements & ~kRewards) < kMostOnBoard) idea.elements |= only(row);
  }
  return idea;
}

// Each element leads in turn, and so do collecting and scoring: eight levels have every kind of goal.
Idea ideaAmong(const LevelOrder& order, Random& random) {
  const Furnishings allowed =
      (order.among ? furnishingsOf(*order.among) : only(kFurniture.size()) - 1) & ~kUsualRewards;
  const std::vector<int> leads = rowsOf(allowed & ~kRewards);
  const int leadTurns = leads.empty() ? 0 : 6;
  const int turn = turnOf(order, Lot::Leads, leadTurns + 2);
  Idea idea{.scores = turn < leadTurns ? random.below(4) == 0 : turn == leadTurns};
  if (turn < leadTurns) {
    idea.lead = leads[(turn + order.index / 8) % leads.size()];
    idea.elements = only(*idea.lead);
  }
  const Furnishings companions = idea.lead ? allowed & ~idea.elements : (allowed & kRewards) | kUsualRewards;
  if (companions != 0 && random.below(5) < (idea.lead ? 3 : 4))
    idea.elements |= only(oneOf(rowsOf(companions), random));
  return idea;
}

// One turn in eight is an ornament's.
int pictureTurns() { return static_cast<int>(gallery().size()) * 8 / 7; }

Picture pictureFor(int turn, Random& random) {
  return turn < std::ssize(gallery()) ? pictureOf(gallery()[turn], random.below(2) == 0) : ornament(random);
}

int rateFor(const LevelOrder& order) {
  if (order.rate || !order.like) return order.rate.value_or(kUsualRate);
  Level level = *order.like;
  level.seed.reset();
  const int games = order.bot == Bot::Expert ? 250 : 1000;
  const Count wins = simulate({level, order.bot, lotOf(order, Lot::Rate, 0).next()}, 0, games).wins;
  return std::clamp(static_cast<int>(wins * 1000 / games), 50, 950);
}

// The first attempts hold out for a length that plays best, or for the original's.
Aim aimFor(const LevelOrder& order, int rate, int attempt) {
  if (order.moves) return {rate, order.bot, *order.moves, *order.moves};
  if (attempt >= kAttemptsOnPicture * 2 / 3) return {rate, order.bot, kFewestGeneratedMoves, kMostGeneratedMoves};
  const int usual = order.like ? std::clamp(order.like->moves, 16, 29) : 20;
  return {rate, order.bot, usual * 3 / 4 - attempt / 12, usual + 6};
}

}  // namespace
}  // namespace generation

GeneratedLevel generateLevel(const LevelOrder& order, int retry) {
  using namespace generation;
  Random random = lotOf(order, Lot::Idea, order.index);
  Idea idea = order.with.exists() ? ideaWith(order, random) : ideaAmong(order, random);
  random = Random(lotOf(order, Lot::Attempts, order.index).next() + retry, Stream::Seeds);
  Picture picture =
      pictureFor(retry == 0 ? turnOf(order, Lot::Pictures, pictureTurns()) : random.below(pictureTurns()), random);

  GeneratedLevel made{.target = rateFor(order)};
  bool found = false;
  int toughness = idea.lead && !order.like ? 1 : 0;
  for (int attempt = 0; !found || (!made.onTarget && attempt < kMostAttempts && made.movesPlayed < kMostMoves);
       ++attempt) {
    // The first stand-in is the picture whose own turn is furthest off.
    if (attempt > 0 && attempt % kAttemptsOnPicture == 0) {
      picture = attempt == kAttemptsOnPicture && retry == 0
                    ? pictureFor(turnOf(order, Lot::Pictures, pictureTurns(), pictureTurns() / 2), random)
                    : ornament(random);
    }
    // A companion that was not asked for may be what does not suit the picture.
    if (attempt == kAttemptsOnPicture / 2 && idea.lead && !order.with.exists()) {
      idea.elements &= only(*idea.lead) | kScenery;
    }
    const bool strict = attempt < kStrictAttempts && made.movesPlayed < kStrictMoves / (order.like ? 3 : 1);
    // A count suits any move limit, and is better than an element that was not asked for and decides nothing.
    if (!strict && !order.with.exists()) idea = {.elements = idea.elements & kRewards, .scores = idea.scores};
    std::optional<Draft> draft = order.like ? variationOf(*order.like, furnishingsOf(order.with), toughness, random)
                                            : draftOf(picture, idea, toughness, random);
    if (order.like && attempt >= kMostAttempts) draft = unchanged(*order.like);
    if (!draft) continue;
    if (!order.like && made.movesPlayed >= kStrictMoves / 4) draft->keptGoals = 1;
    Aim aim = aimFor(order, made.target, attempt);
    aim.strict = strict;
    // A variation gains a goal only as a last resort.
    if (made.movesPlayed >= kStrictMoves / 2 && !draft->counted.empty()) draft->mayCount = true;

    const Fit fitted = fit(*draft, aim, random);
    made.movesPlayed += fitted.movesPlayed;
    toughness = std::clamp(toughness + fitted.tougher, -kMostToughness, kMostToughness);
    if (!fitted.level) continue;
    if (found && !fitted.onTarget && std::abs(fitted.rate - made.target) >= std::abs(made.rate - made.target)) continue;
    found = true;
    made.level = *fitted.level;
    made.rate = fitted.rate;
    made.onTarget = fitted.onTarget;
    if (order.like) continue;
    made.naming = namingOf(picture, idea, random.next());
  }
  return made;
}

bool areAlike(const Board& a, const Board& b) { return generation::cellsApart(a, b) < generation::kFewestCellsApart; }

bool addElementNamed(Element& elements, std::string_view name) {
  const auto found = std::ranges::find(generation::kFurniture, name, &generation::Furniture::name);
  if (found == generation::kFurniture.end()) return false;
  elements = {elements.signs | found->element().signs, elements.grounds | found->element().grounds};
  return true;
}

std::string generatorElementNames() {
  std::string names;
  for (const generation::Furniture& each : generation::kFurniture) (names += names.empty() ? "" : ", ") += each.name;
  return names;
}

}  // namespace chainfall::chain
