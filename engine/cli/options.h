#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "chain/bots/bot.h"

// The values of options that several commands share. They stay text until here, because CLI11 would take 010 as octal
// and let -1 wrap round. Each function prints why, if it gives nothing.
namespace chainfall::cli {

// Prints "OPTION is TEXT. Use ALLOWED."
std::nullopt_t refuse(const std::string& option, const std::string& text, const std::string& allowed);

std::optional<std::uint32_t> parseCount(const std::string& option, const std::string& text, std::uint32_t most);
// All cores, if it is not given.
std::optional<std::uint32_t> parseThreads(const std::optional<std::string>& text);
// In wins per thousand.
std::optional<int> parseTarget(const std::string& text);
// "75,60,45", which go to the levels in turn.
std::optional<std::vector<int>> parseTargets(const std::string& text);
// A target that no level gets is a slip in the call.
bool hasLevelForEach(const std::vector<int>& targets, std::size_t levels);
// What lies between the commas.
std::vector<std::string> listItems(const std::string& text);
// Any element of the tables but a colour, or a power.
std::optional<chain::Unseen> parseUnseen(const std::string& option, const std::string& text);

}  // namespace chainfall::cli
