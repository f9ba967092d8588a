#include "bots/bot.h"

namespace chainfall::bots {

std::optional<Bot> botNamed(std::string_view name) {
  for (const Bot bot : {Bot::Casual, Bot::Skilled, Bot::Expert}) {
    if (nameOf(bot) == name) return bot;
  }
  return std::nullopt;
}

}  // namespace chainfall::bots
