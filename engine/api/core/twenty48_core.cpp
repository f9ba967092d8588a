#include "api/core/twenty48_core.h"

#include "bots/twenty48_bot.h"
#include "formats/document.h"
#include "formats/json.h"
#include "formats/twenty48_play.h"
#include "twenty48/notation.h"

using namespace chainfall;

namespace {

const char* answerWith(const formats::Problems& problems, const char* key, const std::string& json) {
  return api::answer(R"({"problems":)" + formats::jsonText(formats::problemsJson(problems)) + ',' +
                     formats::quote(key) + ':' + json + '}');
}

}  // namespace

const char* cf_twenty48_best_move(const char* board, std::uint32_t boardSize) {
  static twenty48::Bot bot;
  const auto reading = formats::readTwenty48Board({board, boardSize});
  const auto move = reading.value ? bot.bestMove(*reading.value) : std::nullopt;
  return answerWith(reading.problems, "move", move ? formats::quote(twenty48::directionName(*move)) : "null");
}

const char* cf_twenty48_play(const char* board, std::uint32_t boardSize, std::uint32_t seed, const char* moves,
                             std::uint32_t movesSize) {
  twenty48::Model model(seed);
  if (boardSize > 0) {
    const auto reading = formats::readTwenty48Board({board, boardSize});
    if (!reading.value) return answerWith(reading.problems, "states", "[]");
    model = twenty48::Model(*reading.value, seed);
  }
  twenty48::EventLog log;
  std::string states = '[' + formats::twenty48State(model, log);
  std::string_view rest(moves, movesSize);
  for (std::size_t end = 0; (end = rest.find('\n')) != std::string_view::npos; rest.remove_prefix(end + 1)) {
    const auto move = formats::readTwenty48Move(rest.substr(0, end));
    if (!move.value) return answerWith(move.problems, "states", states + ']');
    model.move(*move.value, &log);
    states += ',' + formats::twenty48State(model, log);
  }
  return answerWith({}, "states", states + ']');
}
