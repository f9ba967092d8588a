#include "cli/options.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <thread>

#include "cli/console.h"
#include "json/text.h"

namespace chainfall::cli {
namespace {

std::string ambiguityOf(const std::string& whole, const std::string& digit) {
  return "--target has " + whole + ',' + digit + ", which may be one rate or two. Write " + whole + '.' + digit +
         " for one, or " + whole + "%," + digit + "% for two.";
}

}  // namespace

std::nullopt_t refuse(const std::string& option, const std::string& text, const std::string& allowed) {
  printError(option + " is " + quote(text) + ". Use " + allowed + '.');
  return std::nullopt;
}

std::optional<std::uint32_t> parseCount(const std::string& option, const std::string& text, std::uint32_t most) {
  std::uint32_t count = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
  if (error == std::errc{} && end == text.data() + text.size() && count >= 1 && count <= most) return count;
  return refuse(option, text, "a whole number from 1 to " + std::to_string(most));
}

std::vector<std::string> listItems(const std::string& text) {
  std::vector<std::string> items(1);
  for (const char letter : text) letter == ',' ? void(items.emplace_back()) : items.back().push_back(letter);
  for (std::string& item : items) item = std::string(trimmed(item));
  return items;
}

// Below 1 it is refused, because 0.6 is far more likely to mean 60% than 0.6%.
std::optional<int> parseTarget(const std::string& text) {
  char* end = nullptr;
  const double percent = std::strtod(text.c_str(), &end);
  const std::string_view rest = trimmed(end);
  if ((rest.empty() || rest == "%") && percent >= 1 && percent <= 100) return std::lround(percent * 10);
  return refuse("--target", text, "a percentage from 1 to 100, such as 60 or 62.5, with a point for its decimals");
}

std::optional<std::vector<int>> parseTargets(const std::string& text) {
  const std::vector<std::string> items = listItems(text);
  const auto isDigits = [](std::string_view item) { return item.find_first_not_of("0123456789") == item.npos; };
  std::vector<int> targets;
  for (const std::string& item : items) {
    // Half the world writes 62.5 so, and hardly anyone wants a level that is won 5% of the time.
    const std::string before = targets.empty() ? "%" : items[targets.size() - 1];
    const std::string digit = item.substr(0, item.find('%'));
    if (isDigits(before) && isDigits(digit) && digit.size() == 1) {
      printError(ambiguityOf(before, digit));
      return std::nullopt;
    }
    const std::optional<int> target = parseTarget(item);
    if (!target) return std::nullopt;
    targets.push_back(*target);
  }
  return targets;
}

bool hasLevelForEach(const std::vector<int>& targets, std::size_t levels) {
  if (targets.size() <= levels) return true;
  printError("--target has " + std::to_string(targets.size()) + " rates for " + std::to_string(levels) +
             (levels == 1 ? " level" : " levels") + ". Give at most one for each; decimals take a point, as in 62.5.");
  return false;
}

std::optional<std::uint32_t> parseThreads(const std::optional<std::string>& text) {
  constexpr std::uint32_t kMostThreads = 1024;
  return text ? parseCount("--threads", *text, kMostThreads)
              : std::clamp(std::thread::hardware_concurrency(), 1U, kMostThreads);
}

std::optional<chain::Unseen> parseUnseen(const std::string& option, const std::string& text) {
  std::string allowed;
  const auto offer = [&](const auto& kind) {
    if (kind.element.empty() || allowed.ends_with(kind.element)) return;
    (allowed += allowed.empty() ? "one of " : ", ") += kind.element;
  };
  for (const chain::SignKind& kind : chain::kSigns) {
    if (!isToken(kind.sign)) offer(kind);
  }
  std::ranges::for_each(chain::kGrounds, offer);
  for (const std::string_view power : chain::Unseen::kPowers) (allowed += ", ") += power;
  std::string name = folded(text);
  // A level's key is `combos`.
  if (name.ends_with('s') && chain::Unseen::named(name) == chain::Unseen()) name.pop_back();
  const chain::Unseen unseen = chain::Unseen::named(name);
  const bool isKnown = unseen != chain::Unseen() && (unseen.element.signs & chain::signsOf(chain::Role::Token)) == 0;
  return isKnown ? std::optional(unseen) : refuse(option, text, allowed);
}

}  // namespace chainfall::cli
