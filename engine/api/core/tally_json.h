#pragma once

#include <string_view>

#include "bots/tally.h"
#include "formats/json.h"

// A tally on its way between workers. It is never stored, so it has no version.
namespace chainfall::api {

formats::Json tallyJson(const bots::Tally& tally);
formats::Reading<bots::Tally> readTally(std::string_view text);

}  // namespace chainfall::api
