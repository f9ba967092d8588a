#include "chain/design/generator.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "chain/design/edits.h"
#include "chain/design/fitting.h"

namespace chainfall::chain {
namespace generation {
namespace {

constexpr int kUsualRate = 600;
constexpr int kMostOnBoard = 3;
// Attempts on one picture, and in all before an order is given up and the nearest level will have to do.
constexpr int kAttemptsOnPicture = 48;
constexpr int kStrictAttempts = 1500;
constexpr int kMostAttempts = 1600;
// The same limits in the bot's moves.
constexpr Count kStrictMoves = 400'000;
constexpr Count kMostMoves = 550'000;

constexpr Furnishings furnishingsFor(Use use) {
  return rowsWhere(kFurniture, [&](const Furniture& each) { return each.use == use; });
}
constexpr Furnishings kTasks = furnishingsFor(Use::Task);
constexpr Furnishings kRewards = furnishingsFor(Use::Reward);
constexpr Furnishings kScenery = rowsWhere(kFurniture, [](const Furniture& each) { return each.isScenery(); });
constexpr Furnishings kFoe = furnishingNamed("foe");
constexpr Furnishings kCombos = furnishingNamed("combos");
// Every level earns these, so placing one is no new element.
constexpr Furnishings kUsualRewards = furnishingNamed("rocket") | furnishingNamed("bomb");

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

std::vector<int> rowsOf(Furnishings set) {
  std::vector<int> rows;
  for (; set != 0; set &= set - 1) rows.push_back(std::countr_zero(set));
  return rows;
}

constexpr Furnishings only(int row) { return Furnishings{1} << row; }

// A level counts tokens or points only if it has nothing else to ask for.
Idea ideaWith(const LevelOrder& order, Random& random) {
  Idea idea{.elements = (order.with & ~kTasks) | kCombos, .scores = random.below(3) == 0, .throws = order.with};
  std::vector<int> rows = rowsOf(order.with & kTasks);
  if ((order.with & kFoe) != 0) {
    idea.lead = std::countr_zero(kFoe);
  } else if (!rows.empty()) {
    idea.lead = rows[turnOf(order, Lot::Leads, static_cast<int>(rows.size()))];
    idea.elements |= only(*idea.lead);
  }
  idea.counts = !idea.lead;
  random.shuffle(rows);
  for (const int row : rows) {
    if (std::popcount(idea.elements & kTasks) < kMostOnBoard) idea.elements |= only(row);
  }
  return idea;
}

// Of twelve turns, eight are led by the elements to clear or deliver, two by a foe, and one each by collecting and
// scoring. Three of the eight also count something, which makes five in twelve, about as in the campaign.
Idea ideaAmong(const LevelOrder& order, Random& random) {
  constexpr int kTurns = 12;
  const Furnishings allowed = order.among.value_or(only(kFurniture.size()) - 1) & ~kUsualRewards;
  const std::vector<int> tasks = rowsOf(allowed & kTasks);
  const int turn = turnOf(order, Lot::Leads, kTurns);
  Idea idea{.elements = allowed & kCombos, .scores = turn < 10 ? random.below(4) == 0 : turn == 10, .throws = allowed};
  if ((turn == 8 || turn == 9) && (allowed & kFoe) != 0) {
    idea.lead = std::countr_zero(kFoe);
  } else if (turn < 10 && !tasks.empty()) {
    idea.lead = tasks[(turn + order.index / kTurns) % tasks.size()];
  }
  idea.counts = !idea.lead || turn < 3;
  if (idea.lead) idea.elements |= only(*idea.lead);

  const Furnishings helps = allowed & kRewards;
  const Furnishings companions = idea.lead ? (helps | (allowed & kTasks)) & ~idea.elements : helps | kUsualRewards;
  if (companions != 0 && random.below(5) < (idea.lead ? 3 : 4))
    idea.elements |= only(oneOf(rowsOf(companions), random));
  if (random.below(6) == 0) idea.elements |= allowed & furnishingNamed("current");
  // A current tells most when it carries a column rocket past its targets.
  if ((idea.elements & furnishingNamed("current")) != 0) idea.elements |= allowed & furnishingNamed("column");
  if (random.below(3) == 0) {
    idea.elements |= allowed & furnishingNamed("ring");
    if (random.below(2) == 0) idea.elements |= allowed & furnishingNamed("nova");
  }
  return idea;
}

// A companion that was not asked for may be what does not suit the picture, and a short level lasts longer among
// scenery.
Idea withOtherCompany(Idea idea, const LevelOrder& order, bool isShort, Random& random) {
  idea.elements &= only(idea.lead.value_or(0)) | ~kTasks;
  const Furnishings scenery = order.among.value_or(kScenery) & kScenery & ~idea.elements;
  if (isShort && scenery != 0) idea.elements |= only(oneOf(rowsOf(scenery), random));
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
Aim aimFor(const LevelOrder& order, int rate, int attempt, Count movesPlayed) {
  if (order.moves) return {rate, order.bot, *order.moves, *order.moves};
  if (order.like) {
    const int moves = order.like->moves;
    const int leeway = attempt < kStrictAttempts / 2 && movesPlayed < kStrictMoves / 2 ? 0 : moves / 3;
    return {rate, order.bot, moves - leeway, std::min(moves + leeway, kMaxMoves)};
  }
  if (attempt >= kAttemptsOnPicture / 2) return {rate, order.bot, kFewestGeneratedMoves, kMostGeneratedMoves};
  return {rate, order.bot, 13 - attempt / 8, 26};
}

// Of levels that fall short, the nearest to the target is kept.
bool isBetter(const Fit& fitted, const GeneratedLevel& made) {
  return (fitted.onTarget && fitted.isSound) || std::abs(fitted.rate - made.target) < std::abs(made.rate - made.target);
}

}  // namespace
}  // namespace generation

GeneratedLevel generateLevel(const LevelOrder& order, int retry) {
  using namespace generation;
  Random random = lotOf(order, Lot::Idea, order.index);
  Idea idea = order.with != 0 ? ideaWith(order, random) : ideaAmong(order, random);
  random = Random(lotOf(order, Lot::Attempts, order.index).next() + retry, Stream::Seeds);
  Picture picture =
      pictureFor(retry == 0 ? turnOf(order, Lot::Pictures, pictureTurns()) : random.below(pictureTurns()), random);

  GeneratedLevel made{.target = rateFor(order)};
  bool found = false;
  int toughness = idea.lead && !order.like ? 1 : 0;
  for (int attempt = 0;
       !found || (!(made.onTarget && made.isSound) && attempt < kMostAttempts && made.movesPlayed < kMostMoves);
       ++attempt) {
    // The first stand-in is the picture whose own turn is furthest off.
    if (attempt > 0 && attempt % kAttemptsOnPicture == 0) {
      picture = attempt == kAttemptsOnPicture && retry == 0
                    ? pictureFor(turnOf(order, Lot::Pictures, pictureTurns(), pictureTurns() / 2), random)
                    : ornament(random);
    }
    if (attempt % kAttemptsOnPicture == kAttemptsOnPicture / 2 && idea.lead && order.with == 0) {
      idea = withOtherCompany(idea, order, toughness > 1, random);
    }
    const bool isLate = attempt >= kStrictAttempts || made.movesPlayed >= kStrictMoves;
    // A count suits any move limit, and no element was asked for.
    if (isLate && order.with == 0 && !order.like) {
      idea = {.elements = idea.elements & ~kTasks & ~kFoe, .counts = true, .scores = idea.scores};
      toughness = 0;
    }
    // A variation stays on the original's outline while that gives new boards. A few obstacles fit hardly any picture,
    // so the last attempts return to it every other time.
    const bool keepsOutline = attempt < 2 * kAttemptsOnPicture || (isLate && attempt % 2 == 0);
    const bool isRedrawn = order.like && (furnishedCells(order.like->board).none() || !keepsOutline);
    std::optional<Draft> draft =
        order.like ? variationOf(*order.like, isRedrawn ? &picture : nullptr, order.with, toughness, random)
                   : draftOf(picture, idea, toughness, random);
    if (order.like && attempt >= kMostAttempts) draft = unchanged(*order.like);
    if (!draft) continue;
    Aim aim = aimFor(order, made.target, attempt, made.movesPlayed);
    aim.strict = !isLate;

    const Fit fitted = fit(*draft, aim, random);
    made.movesPlayed += fitted.movesPlayed;
    // Rewards grow scarce only slowly, as the blasts are the fun of a level.
    toughness = std::clamp(toughness + fitted.tougher, -kMostToughness, std::min(2 + attempt / 20, kMostToughness));
    if (!fitted.level) continue;
    if (found && !isBetter(fitted, made)) continue;
    found = true;
    made.level = *fitted.level;
    made.rate = fitted.rate;
    made.onTarget = fitted.onTarget;
    made.isSound = fitted.isSound;
    made.repeats = order.like && areAlike(made.level.board, order.like->board);
    if (order.like) continue;
    made.naming = namingOf(picture, idea, random.next());
  }
  return made;
}

bool areAlike(const Board& a, const Board& b) {
  const auto plain = [](Sign sign) { return isToken(sign) ? Sign::RandomToken : sign; };
  int apart = 0;
  for (const Cell cell : Bitboard::all()) {
    if (plain(a.at(cell)) != plain(b.at(cell)) || a.groundAt(cell) != b.groundAt(cell)) ++apart;
  }
  // The more that stands on the boards, the more must differ for anyone to notice.
  return apart < std::clamp((furnishedCells(a) | furnishedCells(b)).count(), 6, 14);
}

bool addElementNamed(Furnishings& elements, std::string_view name) {
  elements |= generation::furnishingNamed(name);
  return generation::furnishingNamed(name) != 0;
}

std::string generatorElementNames() {
  std::string names;
  for (const generation::Furniture& each : generation::kFurniture) (names += names.empty() ? "" : ", ") += each.name;
  return names;
}

}  // namespace chainfall::chain
