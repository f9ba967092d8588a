#include "api/core/generator.h"

#include "api/core/arguments.h"
#include "chain/design/generator.h"
#include "chain/formats/naming.h"
#include "chain/riddles/composer.h"

using namespace chainfall;

namespace {

Reading<chain::Furnishings> readElementNames(std::string_view names) {
  chain::Furnishings elements = 0;
  while (!names.empty()) {
    const std::string_view name = names.substr(0, names.find(','));
    if (!chain::addElementNamed(elements, name)) {
      return {.problems = oneProblem(
                  "bad-choice",
                  {{"value", shownText(name)}, {"key", "elements"}, {"allowed", chain::generatorElementNames()}})};
    }
    names.remove_prefix(std::min(name.size() + 1, names.size()));
  }
  return {elements};
}

}  // namespace

const char* cf_generate(std::uint32_t seed, std::uint32_t index, int winsPerThousand, int bot, int moves,
                        const char* elements, std::uint32_t elementsSize, int exact, const char* like,
                        std::uint32_t likeSize) {
  api::Arguments arguments;
  chain::LevelOrder order{.seed = seed, .index = index, .bot = arguments.bot(bot)};
  if (arguments.number("winsPerThousand", winsPerThousand, 1000) > 0) order.rate = winsPerThousand;
  if (arguments.number("moves", moves, chain::kMaxMoves) > 0) order.moves = moves;
  if (const std::string_view names(elements, elementsSize); names != "*") {
    order.among = arguments.take(readElementNames(names));
    if (exact != 0) order.with = *order.among;
  }
  chain::LevelFile original;
  if (likeSize > 0) {
    original = arguments.take(chain::readLevel({like, likeSize}));
    order.like = original.rules;
  }
  if (arguments.bad()) return arguments.answerProblems();

  const chain::GeneratedLevel made = chain::generateLevel(order);
  const chain::LevelFile file =
      arguments.take(order.like ? chain::writeVariation(made.level, original.json, std::int64_t{index} + 2)
                                : chain::writeNamedLevel(made.level, {}));
  if (arguments.bad()) return arguments.answerProblems();
  Json answer{
      {"level", file.json}, {"winRate", made.rate / 1000.0}, {"onTarget", made.onTarget}, {"isSound", made.isSound}};
  if (!order.like) {
    const auto& [picture, about, wording] = made.naming;
    answer["naming"] = {{"picture", picture}, {"about", about}, {"wording", wording}};
  }
  return api::answerValue(std::move(answer));
}

bool cf_levels_alike(const char* first, std::uint32_t firstSize, const char* second, std::uint32_t secondSize) {
  const chain::LevelReading one = chain::readLevel({first, firstSize});
  const chain::LevelReading other = chain::readLevel({second, secondSize});
  if (!one.value || !other.value) return false;
  // Riddles share their few small outlines, so only their tokens tell them apart.
  const auto areNear = one.value->rules.isRiddle() ? chain::areTwins : chain::areAlike;
  return areNear(one.value->rules.board, other.value->rules.board);
}
