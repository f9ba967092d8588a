#include "chain/bots/search.h"

#include <algorithm>

#include "chain/bots/groups.h"
#include "chain/bots/joins.h"
#include "chain/bots/rings.h"

namespace chainfall::chain {

namespace {

constexpr int kStepsPerBoard = 72;
constexpr int kStepsPerGroup = 48;
constexpr int kFewestStarts = 2;

// A depth-first search that appraises a chain only where it can go no further.
class Search {
 public:
  Search(const Appraisal& appraisal, Choice& best) : appraisal_(appraisal), best_(best) {}

  // Improves on the best choice if it can, and returns the steps taken. `whole` is the worth of all the group's cells.
  int run(Bitboard group, Worth whole, Worth extra, int steps) {
    group_ = group;
    whole_ = whole;
    extra_ = extra;
    done_ = false;
    improved_ = false;
    // A cell with one neighbour can only be an end, so the best chains start there.
    Bitboard starts = group - middlesOfThree(group);
    Bitboard others = group - starts;
    const int stepsPerStart = std::max(group.count() * 5 / 4, steps / 3);
    int taken = 0;
    for (int tried = 0; !done_ && taken < steps && (starts | others).any(); ++tried) {
      if (starts.none() && tried >= kFewestStarts) break;
      const Cell start = starts.any() ? starts.first() : tightest(others, group);
      starts -= Bitboard::of(start);
      others -= Bitboard::of(start);
      taken += searchFrom(start, stepsPerStart);
    }
    if (improved_ && !done_) lengthen();
    return taken;
  }

  // Finds paths from `start` alone, as the rest of a chain that has the cells `before`.
  void runFrom(Cell start, Bitboard group, Bitboard before, int steps) {
    before_ = before;
    group_ = group | Bitboard::of(start);
    searchFrom(start, steps);
  }

 private:
  // In a large group the steps run out long before the search is back at its early, careless turns.
  void lengthen() {
    const int length = best_.move.size();
    takeDetours(best_.move, (group_ - cellsOf(best_.move)) & appraisal_.board().tokens());
    if (best_.move.size() > length) best_.worth = appraisal_.ofChain(cellsOf(best_.move)) + extra_;
  }

  int searchFrom(Cell cell, int steps) {
    Bitboard free = group_;
    int length = 0;
    for (int taken = 1;; ++taken) {
      free ^= Bitboard::of(cell);
      path_[length] = cell;
      Bitboard options = kAround[cell] & free;
      if (options.none()) {
        consider(free, length + 1);
        if (done_ || (taken >= steps && best_.worth != kNoWorth)) return taken;
        do {
          if (length == 0) return taken;
          free |= Bitboard::of(path_[length--]);
          options = {untriedLow_[length], untriedHigh_[length]};
        } while (options.none());
      }
      cell = tightest(options, free);
      options ^= Bitboard::of(cell);
      untriedLow_[length] = options.low;
      untriedHigh_[length++] = options.high;
    }
  }

  void consider(Bitboard free, int length) {
    const Bitboard cells = group_ - free;
    if (length < kMinLinks && ((cells & appraisal_.board().bonuses()) | before_).none()) return;
    const Worth worth = ((free | before_).none() ? whole_ : appraisal_.ofChain(cells | before_)) + extra_;
    done_ = free.none() || winsAt(worth);
    if (worth <= best_.worth) return;
    improved_ = true;
    best_.worth = worth;
    best_.move.clear();
    for (int index = 0; index < length; ++index) best_.move.push(path_[index]);
  }

  const Appraisal& appraisal_;
  Choice& best_;
  Bitboard group_;
  Bitboard before_;
  Worth whole_ = 0;
  Worth extra_ = 0;
  bool done_ = false;
  bool improved_ = false;
  std::array<Cell, kMaxCells> path_;
  std::array<std::uint64_t, kMaxCells> untriedLow_;
  std::array<std::uint64_t, kMaxCells> untriedHigh_;
};

}  // namespace

void takeDetours(Move& move, Bitboard free) {
  if (free.none()) return;
  Move ahead = move;
  move.clear();
  while (!ahead.empty()) {
    const Cell next = ahead.back();
    const Bitboard detours = kAround[next] & free & (move.empty() ? free : kAround[move.back()]);
    if (detours.any()) {
      ahead.push(detours.first());
      free ^= Bitboard::of(detours.first());
    } else {
      move.push(next);
      ahead.pop();
    }
  }
}

Choice bestChainIn(Bitboard group, const Appraisal& appraisal, int steps) {
  Choice best;
  Search(appraisal, best).run(group, appraisal.ofChain(group), 0, steps);
  return best;
}

Move continued(const Move& chain, Bitboard group, const Appraisal& appraisal) {
  Choice rest;
  Search(appraisal, rest).runFrom(chain.back(), group, cellsOf(chain), group.count() * 3 / 2);
  Move whole = chain;
  for (int index = 1; index < rest.move.size(); ++index) whole.push(rest.move[index]);
  return whole;
}

Choice bestChain(const Appraisal& appraisal, Random& random) {
  struct Lead {
    std::uint64_t low, high;
    Worth whole;
    Worth bound;
  };
  // Each group has a token of its own, or is made of bonuses alone. It may come again without the bonuses to keep.
  std::array<Lead, std::size_t{2} * kMaxCells> leads;
  int count = 0;
  std::uint32_t noise = random.next();
  const auto addLead = [&](Bitboard group) {
    const Worth whole = appraisal.ofChain(group);
    noise = std::rotl(noise, 5);
    leads[count++] = {group.low, group.high, whole, whole + whimFor(whole, noise)};
  };
  const Bitboard bonuses = appraisal.board().bonuses();
  forEachGroup(appraisal.board(), bonuses, addLead);
  if (const Bitboard kept = appraisal.keepsakes(); kept.any()) {
    forEachGroup(appraisal.board(), bonuses - kept, [&, beside = kept.grown()](Bitboard group) {
      if ((group & beside).any()) addLead(group);
    });
    for (const Cell bonus : kept) addLead(Bitboard::of(bonus));
  }

  Choice best;
  for (int index = 0; appraisal.seeksRings() && index < count; ++index) {
    const Bitboard group{leads[index].low, leads[index].high};
    if (!mayHoldRing(group)) continue;
    if (const Choice ring = bestRingIn(group, appraisal); ring.worth > best.worth) best = ring;
  }

  // No chain is worth much more than its whole group, so most groups need no search.
  Search search(appraisal, best);
  for (int steps = kStepsPerBoard; count > 0 && steps > 0;) {
    Lead& lead = *std::max_element(leads.begin(), leads.begin() + count,
                                   [](const Lead& a, const Lead& b) { return a.bound < b.bound; });
    if (lead.bound <= best.worth) break;
    steps -= search.run({lead.low, lead.high}, lead.whole, lead.bound - lead.whole, std::min(steps, kStepsPerGroup));
    lead = leads[--count];
  }
  if (appraisal.joiners().any() && !winsAt(best.worth)) {
    for (const Cell joiner : likeliestJoiners(appraisal)) {
      const Choice join = chainThroughJoiner(joiner, appraisal);
      if (join.worth > best.worth) best = join;
    }
  }
  return best.move.empty() ? lastResort(appraisal) : best;
}

}  // namespace chainfall::chain
