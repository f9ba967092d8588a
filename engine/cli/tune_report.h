#pragma once

#include <optional>
#include <string>

#include "chain/design/tuner.h"

namespace chainfall::cli {

struct TuningCall {
  std::string label;
  chain::Level before;
  chain::Bot bot = chain::Bot::Skilled;
  std::optional<int> target;  // with none, only the stars were tuned
};

// The lines that `chainfall tune` prints to standard error for one level. `made` is the one of `tuning` that it
// printed.
std::string tuningReport(const TuningCall& call, const chain::Tuning& tuning, const chain::Tuned& made);

}  // namespace chainfall::cli
