#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "chain/rules/plain_fall.h"

namespace chainfall::chain {
namespace {

// The rules' "A move" up to the outcome, word for word, on rows of letters. New tokens are pink.
class PlainMove {
 public:
  PlainMove(const Board& board, const Level& level, const Move& move)
      : rows(boardRows(board)), ground(groundRows(board)), before_(rows), move_(move) {
    std::vector<Cell> tokens;
    int bonuses = 0;
    for (const Cell cell : move) {
      if (is(cell, "rgbyp")) tokens.push_back(cell);
      if (is(cell, "rgbyp")) score += 10 * static_cast<int>(tokens.size());
      if (is(cell, "rgbyp")) destroyed += letter(cell);
      if (is(cell, "rgbyp+")) letter(cell) = '_';
      bonuses += is(cell, "-|*o") ? 1 : 0;
      scrape(cell);
      reached.push_back(cell);
    }
    linkedColors_ = destroyed;
    isCombo = level.combos && bonuses >= 2;
    for (const Cell cell : cells()) {
      if (std::ranges::any_of(tokens, [&](Cell token) { return sharesSide(token, cell); })) hit(cell);
    }
    for (const Cell cell : move) fire(cell);
    for (const Cell cell : level.hasRings() ? cells() : std::vector<Cell>()) {
      std::vector<Cell> visited;
      if (move.contains(cell) || leadsOff(cell, visited)) continue;
      isRing = true;
      cover(cell);
    }
    int largest = 0;
    for (const char reward : std::string("-*|+o")) {
      const int fewest = level.earns.fewestTokensFor(signOf(reward).value());
      if (fewest <= largest || fewest > std::ssize(tokens)) continue;
      largest = fewest;
      letter(move.back()) = reward;
    }
    if (isRing) letter(move.back()) = letterOf(level.earns.ringReward());
    for (const bool isFirst : {true, false}) {
      do {
        rows = PlainFall(rows, ground, level.refill).rows();
      } while (deliver());
      if (isFirst) carry();
    }
  }

  // Gives the foe's health and marks after the move, and throws what is due.
  FoeState fight(const Foe& foe, FoeState state, bool isDue) {
    for (const char token : destroyed) state.health -= token == letterOf(tokenOf(state.weak)) ? 3 : 1;
    for (const Cell cell : reached) state.marks -= Bitboard::of(cell);
    if (state.health <= 0) return {.weak = state.weak};
    const char missile = "sixcm"[static_cast<int>(foe.throws)];
    for (const Cell cell : isDue ? state.marks : Bitboard{}) {
      if (is(cell, "rgbyp")) (missile == 'c' || missile == 'm' ? under(cell) : letter(cell)) = missile;
    }
    return state;
  }

  bool mayBeMarked(Cell cell) { return is(cell, "rgbyp") && under(cell) == '.' && !onlyGaps(cell, -kStride); }

  // Where a bramble may grow now.
  std::vector<Cell> room() {
    std::vector<Cell> found;
    for (const Cell cell : hitBramble_ ? std::vector<Cell>() : cells()) {
      const bool beside = is(cell - 1, "x") || is(cell + 1, "x") || is(cell - kStride, "x") || is(cell + kStride, "x");
      if (beside && is(cell, "rgbyp") && std::string("c<>").find(under(cell)) == std::string::npos &&
          !onlyGaps(cell, -kStride))
        found.push_back(cell);
    }
    return found;
  }

  char& letter(Cell cell) { return rows[rowOf(cell)][columnOf(cell)]; }

  std::vector<std::string> rows;
  std::vector<std::string> ground;
  int score = 0;
  std::string destroyed;
  std::vector<Cell> reached;  // by the chain or a blast
  bool isCombo = false;
  bool isRing = false;

 private:
  bool inside(Cell cell) const {
    return cell >= 0 && rowOf(cell) < std::ssize(rows) && columnOf(cell) < std::ssize(rows[0]);
  }
  bool is(Cell cell, const std::string& letters) {
    return inside(cell) && letters.find(letter(cell)) != std::string::npos;
  }
  std::vector<Cell> cells() const {
    std::vector<Cell> all;
    for (Cell cell = 0; cell < kCellSlots; ++cell) {
      if (inside(cell)) all.push_back(cell);
    }
    return all;
  }
  bool onlyGaps(Cell cell, int way) {
    return !inside(cell + way) || (is(cell + way, "#") && onlyGaps(cell + way, way));
  }

  void hit(Cell cell) {
    if (!is(cell, "sSiIx")) return;
    score += 50;
    hitBramble_ = hitBramble_ || is(cell, "x");
    letter(cell) = is(cell, "S") ? 's' : is(cell, "I") ? 'i' : '_';
  }

  char& under(Cell cell) { return ground[rowOf(cell)][columnOf(cell)]; }
  bool held(Cell cell, const std::string& letters) const {
    return letters.find(before_[rowOf(cell)][columnOf(cell)]) != std::string::npos;
  }
  static bool sharesSide(Cell a, Cell b) {
    return std::abs(columnOf(a) - columnOf(b)) + std::abs(rowOf(a) - rowOf(b)) == 1;
  }

  bool leadsOff(Cell cell, std::vector<Cell>& visited) const {
    if (!inside(cell)) return true;
    if (move_.contains(cell) || std::ranges::count(visited, cell) > 0) return false;
    visited.push_back(cell);
    return std::ranges::any_of(std::array{-1, 1, -kStride, kStride},
                               [&](int step) { return leadsOff(cell + step, visited); });
  }

  void scrape(Cell cell) {
    if (std::string("mMc").find(under(cell)) == std::string::npos || held(cell, "sSiIx")) return;
    score += 50;
    under(cell) = under(cell) == 'M' ? 'm' : '.';
  }

  std::string commonestColor() const {
    const auto count = [&](char color) {
      return std::ranges::count_if(cells(), [&](Cell cell) { return held(cell, {color}); });
    };
    char commonest = 'r';
    for (const char color : std::string("gbyp")) commonest = count(color) > count(commonest) ? color : commonest;
    return {commonest};
  }

  void fire(Cell bonus) {
    if (!is(bonus, "-|*o")) return;
    const char kind = std::exchange(letter(bonus), '_');
    const bool large = isCombo && move_.contains(bonus);
    const std::string colors = move_.contains(bonus) && !linkedColors_.empty() ? linkedColors_ : commonestColor();
    for (const Cell cell : cells()) {
      const int across = std::abs(columnOf(cell) - columnOf(bonus));
      const int down = std::abs(rowOf(cell) - rowOf(bonus));
      const auto isColoredSide = [&](Cell other) { return sharesSide(cell, other) && held(other, colors); };
      const bool covers = kind == 'o'   ? held(cell, colors) || (large && std::ranges::any_of(cells(), isColoredSide))
                          : kind == '*' ? std::max(across, down) <= (large ? 3 : 2)
                          : large       ? across == 0 || down == 0
                                        : (kind == '-' ? down : across) == 0;
      if (covers) cover(cell);
    }
  }

  void cover(Cell cell) {
    reached.push_back(cell);
    if (is(cell, "rgbyp")) score += 20;
    if (is(cell, "rgbyp")) destroyed += std::exchange(letter(cell), '_');
    hit(cell);
    scrape(cell);
    fire(cell);
  }

  void carry() {
    for (std::size_t row = 0; row < rows.size(); ++row) {
      for (std::size_t first = 0, end = 0; first < rows[row].size(); first = end) {
        const char arrow = ground[row][first];
        end = std::min(ground[row].find_first_not_of(arrow, first), rows[row].size());
        const std::string run = rows[row].substr(first, end - first);
        if (arrow == '>') rows[row].replace(first, run.size(), run.back() + run.substr(0, run.size() - 1));
        if (arrow == '<') rows[row].replace(first, run.size(), run.substr(1) + run.front());
      }
    }
  }

  bool deliver() {
    const int earlier = score;
    for (const Cell cell : cells()) {
      if (!is(cell, "a") || !onlyGaps(cell, kStride)) continue;
      letter(cell) = '_';
      score += 200;
    }
    return score > earlier;
  }

  std::vector<std::string> before_;
  Move move_;
  std::string linkedColors_;
  bool hitBramble_ = false;
};

bool plainlyLegal(const Board& board, const Move& move) {
  char color = 0;
  bool hasBonus = false;
  for (const Cell cell : move) {
    const char letter = letterOf(board.at(cell));
    if (letter == '+') {
      color = 0;
    } else if (std::string("-*|").find(letter) != std::string::npos) {
      hasBonus = true;
    } else if (std::string("rgbyp").find(letter) == std::string::npos || (color != 0 && color != letter)) {
      return false;
    } else {
      color = letter;
    }
  }
  return hasBonus || move.size() >= 3;
}

void expectTheSameFoe(const Game& before, const Game& game, PlainMove& plain) {
  const Foe foe = game.level().foe.value_or(Foe());
  const bool isDue = game.status() == Status::Playing && game.movesMade() % foe.every == 0;
  const FoeState expected = plain.fight(foe, before.foe(), isDue);
  EXPECT_EQ(game.foe().health, expected.health);
  if (!isDue || !expected.stands()) {
    EXPECT_EQ(game.foe(), expected);
    return;
  }
  Bitboard room;
  for (const Cell cell : Bitboard::all()) room |= plain.mayBeMarked(cell) ? Bitboard::of(cell) : Bitboard{};
  EXPECT_EQ(game.foe().marks.count(), std::min(foe.count, room.count()));
  EXPECT_TRUE((game.foe().marks - room).none());
}

TEST(Move, AgreesWithAPlainReadingOfTheRules) {
  constexpr std::array kMakers = {randomLevel,           randomLevelWithElements, randomLevelWithElements,
                                  randomLevelWithPowers, randomLevelWithPowers,   randomRiddle};
  Random random(11, Stream::Seeds);
  std::map<std::string, int> seen;
  for (std::uint32_t seed = 0; seed < 3000 && !HasFailure(); ++seed) {
    Level level = kMakers[seed % kMakers.size()](random);
    Position dealt = Game(level, seed).position();
    level.colors = {Color::Pink};
    if (level.foe) dealt.foe.weak = Color::Pink;
    Game game(level, dealt);
    for (int turn = 0; turn < 3 && game.status() == Status::Playing; ++turn) {
      const Game before = game;
      const Move move = randomMove(game.board(), random);
      game.play(move);
      if (game.shuffled()) break;
      SCOPED_TRACE(::testing::PrintToString(before.board()) + '\n' + moveText(move));
      PlainMove plain(before.board(), level, move);
      const std::vector<Cell> room = plain.room();
      EventLog log;
      Game(before).play(move, &log);
      const auto grown = std::ranges::find(log, Event::Kind::Grew, &Event::kind);
      ASSERT_EQ(grown != log.end(), !room.empty());
      if (grown != log.end()) {
        ASSERT_NE(std::ranges::find(room, grown->cell), room.end());
        plain.letter(grown->cell) = 'x';
      }
      if (level.foe) expectTheSameFoe(before, game, plain);
      ASSERT_EQ(boardRows(game.board()), plain.rows);
      ASSERT_EQ(groundRows(game.board()), plain.ground);
      ASSERT_EQ(game.score() - before.score(), plain.score);
      seen["blasts"] += (cellsOf(move) & before.board().bonuses()).count();
      seen["novas"] += (cellsOf(move) & before.board().cellsOf(Sign::Nova)).count();
      seen["deliveries"] += before.board().cargo().count() - game.board().cargo().count();
      seen["growths"] += room.empty() ? 0 : 1;
      seen["combos"] += plain.isCombo ? 1 : 0;
      seen["rings"] += plain.isRing ? 1 : 0;
      seen["runs"] += static_cast<int>(std::ranges::count(log, Event::Kind::Carried, &Event::kind));
      seen["throws"] += static_cast<int>(std::ranges::count(log, Event::Kind::Landed, &Event::kind));
      seen["parries"] += static_cast<int>(std::ranges::count(log, Event::Kind::Parried, &Event::kind));
    }
  }
  for (const auto& [what, count] : seen) EXPECT_GT(count, 100) << what;
}

TEST(Move, IsLegalExactlyWhenAPlainReadingSaysSo) {
  Random random(12, Stream::Seeds);
  int withoutMove = 0;
  for (int index = 0; index < 1500; ++index) {
    Board board(3, 3);
    for (const Cell cell : board.empties()) board.put(cell, signOf("rgbyrgbyp+sax"[random.below(13)]).value());
    bool anyLegal = false;
    Move move;
    const auto walk = [&](const auto& self) -> void {
      const bool legal = !move.empty() && plainlyLegal(board, move);
      anyLegal = anyLegal || legal;
      ASSERT_EQ(judge(board, move).legal(), legal) << ::testing::PrintToString(board) << moveText(move);
      for (const Cell cell : move.size() < (index < 30 ? 5 : 3) ? Board(3, 3).empties() : Bitboard{}) {
        if (move.contains(cell) || (!move.empty() && !touches(cell, move.back()))) continue;
        move.push(cell);
        self(self);
        move.pop();
      }
    };
    walk(walk);
    ASSERT_EQ(hasLegalMove(board), anyLegal) << ::testing::PrintToString(board);
    withoutMove += anyLegal ? 0 : 1;
  }
  EXPECT_GT(withoutMove, 100);
}

}  // namespace
}  // namespace chainfall::chain
