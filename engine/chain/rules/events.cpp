#include "chain/rules/events.h"

namespace chainfall::chain {
namespace {

int cellsCleared(Element element, const Event& event) {
  const bool isIt = isAmong(event.sign, element.signs);
  switch (event.kind) {
    case Event::Kind::Destroyed:
    case Event::Kind::Spent:
    case Event::Kind::Fired:
    case Event::Kind::Delivered: return isIt ? 1 : 0;
    case Event::Kind::Hit: return isIt && weakened(event.sign) == Sign::Empty ? 1 : 0;
    case Event::Kind::Scraped:
      return isAmong(event.ground, element.grounds) && weakened(event.ground) == Ground::Bare ? 1 : 0;
    case Event::Kind::Created:
    case Event::Kind::Grew: return isIt ? -1 : 0;
    case Event::Kind::Landed: return isIt || isAmong(event.ground, element.grounds) ? -1 : 0;
    case Event::Kind::Ringed:
    case Event::Kind::Parried:
    case Event::Kind::Defeated:
    case Event::Kind::Carried:
    case Event::Kind::Threw:
    case Event::Kind::Marked:
    case Event::Kind::Travelled:
    case Event::Kind::Entered:
    case Event::Kind::Shuffled:
    case Event::Kind::Recolored: break;
  }
  return 0;
}

}  // namespace

int stepsToward(const Goal& goal, const Event& event) {
  switch (goal.measure()) {
    case Measure::Collected:
    case Measure::Gone: return cellsCleared(goal.subject().element, event);
    case Measure::Harm: return event.harm;
    case Measure::Points: break;
  }
  return event.points;
}

}  // namespace chainfall::chain
