#include "bots/bot.h"

#include "bots/casual.h"
#include "bots/expert.h"
#include "bots/skilled.h"

namespace chainfall::bots {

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

Player::Player(Bot bot, std::uint32_t seed)
    : bot_(bot), random_(seed, Stream::Bots), attention_(drawAttention(random_)) {}

chain::Move Player::choose(const chain::Game& game) {
  if (bot_ == Bot::Casual) return casualMove(game, attention_, random_);
  return bot_ == Bot::Skilled ? skilledMove(game, random_) : expertMove(game, random_);
}

std::optional<chain::Move> hint(const chain::Game& game) {
  if (game.status() != chain::Status::Playing || !chain::hasLegalMove(game.board())) return std::nullopt;
  Random random(0, Stream::Bots);
  // With one move left there is nothing to plan for.
  return game.movesLeft() == 1 ? skilledMove(game, random) : expertMove(game, random);
}

}  // namespace chainfall::bots
