#include "chain/bots/bot.h"

#include "chain/bots/casual.h"
#include "chain/bots/expert.h"
#include "chain/bots/skilled.h"

namespace chainfall::chain {

std::string_view nameOf(Bot bot) {
  constexpr std::array<std::string_view, kBots.size()> kNames = {"casual", "skilled", "expert"};
  return kNames[static_cast<int>(bot)];
}

std::optional<Bot> botNamed(std::string_view name) {
  for (const Bot bot : kBots) {
    if (nameOf(bot) == name) return bot;
  }
  return std::nullopt;
}

Strategist::Strategist(Bot bot, std::uint32_t seed, Unseen unseen)
    : bot_(bot), random_(seed, Stream::Bots), attention_(drawAttention(random_)), unseen_(unseen) {}

Move Strategist::choose(const Game& game) {
  switch (bot_) {
    case Bot::Casual: return casualMove(game, attention_, random_);
    case Bot::Skilled: return skilledMove(game, random_, unseen_);
    case Bot::Expert: break;
  }
  return expertMove(game, random_);
}

}  // namespace chainfall::chain
