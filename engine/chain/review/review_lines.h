#pragma once

#include "chain/review/review.h"
#include "chain/rules/notation.h"

// A review's lines, for the command and the page alike. `Json` is a parameter because this library links no JSON.
namespace chainfall::chain {

constexpr double inMoves(Hundredths figure) { return static_cast<double>(figure) / kOneMove; }

template <class Json>
Json reviewLine(const MoveReview& review) {
  Json json;
  json["move"] = moveText(review.move);
  json["needed"] = inMoves(review.needed);
  json["skill"] = inMoves(review.skill);
  json["luck"] = inMoves(review.luck);
  json["better"] = review.better ? Json(moveText(review.better->move)) : Json(nullptr);
  json["gain"] = review.better ? Json(inMoves(review.better->gain)) : Json(nullptr);
  json["mistake"] = review.isMistake;
  const auto share = [](std::optional<int> percent) { return percent ? Json(*percent / 100.0) : Json(nullptr); };
  json["chance"] = share(review.chance);
  json["betterChance"] = share(review.better ? review.better->chance : std::nullopt);
  json["excused"] = review.isExcused();
  json["reasons"] = Json::array();
  for (const Reason& reason : review.better ? review.better->reasons : std::vector<Reason>()) {
    Json fact;
    fact["kind"] = kReasonNames[static_cast<int>(reason.kind)];
    if (reason.count > 0) fact["count"] = reason.count;
    if (!reason.subject.empty()) fact["subject"] = reason.subject;
    if (reason.sign != Sign::Empty) fact["reward"] = kindOf(reason.sign).element;
    json["reasons"].push_back(std::move(fact));
  }
  json["clearSkill"] = review.skillLeaning != Leaning::Unclear;
  json["clearLuck"] = review.luckLeaning != Leaning::Unclear;
  return json;
}

template <class Json>
Json reviewLine(const ReviewTotal& total) {
  Json json;
  json["par"] = inMoves(total.par);
  json["needed"] = inMoves(total.needed);
  json["skill"] = inMoves(total.skill);
  json["luck"] = inMoves(total.luck);
  json["excused"] = inMoves(total.excused);
  json["moves"] = total.moves;
  json["margin"] = inMoves(total.margin);
  json["horizon"] = total.horizon;
  json["winnable"] = total.winnable;
  json["unwon"] = total.unwonPercent / 100.0;
  return json;
}

}  // namespace chainfall::chain
