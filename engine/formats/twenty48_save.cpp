#include "formats/twenty48_save.h"

#include <algorithm>
#include <charconv>
#include <limits>

#include "formats/document.h"
#include "twenty48/notation.h"

namespace chainfall::formats {
namespace {

using twenty48::Model;

constexpr std::string_view kMoveDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr std::size_t kMovesPerDigit = 3;
// Beyond any game's, yet so far below the limit of an int that playing on cannot overflow.
constexpr int kHighestScore = 1'000'000'000;
constexpr int kMostInt = std::numeric_limits<int>::max();

std::string packedMoves(const std::vector<twenty48::Direction>& moves) {
  std::string text;
  for (std::size_t first = 0; first < moves.size(); first += kMovesPerDigit) {
    int digit = 0;
    for (std::size_t place = 0; place < kMovesPerDigit && first + place < moves.size(); ++place) {
      digit |= static_cast<int>(moves[first + place]) << 2 * place;
    }
    text += kMoveDigits[digit];
  }
  return text;
}

bool replay(std::string_view packed, std::size_t count, twenty48::Game& game) {
  if (packed.size() != (count + kMovesPerDigit - 1) / kMovesPerDigit) return false;
  for (std::size_t index = 0; index < count; ++index) {
    const std::size_t digit = kMoveDigits.find(packed[index / kMovesPerDigit]);
    if (digit == std::string_view::npos) return false;
    if (!game.move(twenty48::kDirections[digit >> 2 * (index % kMovesPerDigit) & 3])) return false;
  }
  return true;
}

// The random state is text because JavaScript's numbers cannot hold 64 bits.
std::string positionText(const Model& model) {
  std::string text = R"({"board":[)";
  for (const int value : model.board()) text += std::to_string(value) + ',';
  text.back() = ']';
  text += R"(,"score":)" + std::to_string(model.score);
  text += R"(,"maxTile":)" + std::to_string(model.maxTile);
  text += R"(,"status":)" + quote(twenty48::statusName(model.status()));
  text += R"(,"random":)" + quote(std::to_string(model.random().state()));
  return text + '}';
}

std::optional<int> tileOrZero(Value value) {
  const auto number = value.wholeNumber(0, twenty48::kLargestTile);
  if (!number || (*number != 0 && !twenty48::isTileValue(*number))) return std::nullopt;
  return static_cast<int>(*number);
}

std::optional<Random> randomState(const std::string& digits) {
  std::uint64_t state = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), state);
  if (error != std::errc() || end != digits.data() + digits.size()) return std::nullopt;
  return Random::fromState(state);
}

bool statusFits(const Model& model) {
  const bool won = model.maxTile >= twenty48::kWinningTile;
  if (model.status() == twenty48::Status::Won) return won;
  return model.status() == twenty48::Status::Lost ? !model.canMove() : !won && model.canMove();
}

std::optional<Model> readPosition(Value position) {
  const std::vector<Value> cells = position["board"].items(twenty48::kCellCount + 1);
  const auto score = position["score"].wholeNumber(0, kHighestScore);
  const auto maxTile = tileOrZero(position["maxTile"]);
  const auto status = twenty48::statusNamed(position["status"].text());
  const auto random = randomState(position["random"].text());
  if (cells.size() != twenty48::kCellCount || !score || !maxTile || !status || !random) return std::nullopt;

  twenty48::Board board{};
  for (twenty48::Cell cell = 0; cell < twenty48::kCellCount; ++cell) {
    const auto value = tileOrZero(cells[cell]);
    if (!value) return std::nullopt;
    board[cell] = *value;
  }
  Model model(board, *random, *status);
  model.score = static_cast<int>(*score);
  model.maxTile = *maxTile;
  const int largest = std::ranges::max(board);
  if (largest == 0 || largest < model.maxTile || !statusFits(model)) return std::nullopt;
  return model;
}

Reading<twenty48::Game> damagedAt(const char* key) {
  return {{}, oneProblem("save-damaged", {{"key", key}}, key[0] == '$' ? key : std::string("$.") + key)};
}

}  // namespace

std::string writeTwenty48Save(const twenty48::Game& game) {
  std::string text = R"({"version":)" + std::to_string(kTwenty48SaveVersion);
  text += R"(,"rules":)" + std::to_string(twenty48::kRulesVersion);
  text += R"(,"seed":)" + std::to_string(game.seed());
  text += R"(,"start":)" + positionText(game.start());
  text += R"(,"moveCount":)" + std::to_string(game.moves().size());
  text += R"(,"moves":")" + packedMoves(game.moves());
  text += R"(","position":)" + positionText(game.model());
  return text + '}';
}

Reading<twenty48::Game> readTwenty48Save(std::string_view bytes) {
  const Reading<std::string> document = readDocument(bytes);
  if (!document.value) return damagedAt("$");
  const Value save(*document.value);

  const auto version = save["version"].wholeNumber(1, kMostInt);
  if (!version) return damagedAt("version");
  if (*version > kTwenty48SaveVersion) {
    return {{}, oneProblem("newer-version", {{"value", *version}, {"max", kTwenty48SaveVersion}}, "$.version")};
  }
  const auto rules = save["rules"].wholeNumber(0, kMostInt);
  if (!rules) return damagedAt("rules");
  const auto seed = save["seed"].wholeNumber(0, std::numeric_limits<std::uint32_t>::max());
  if (!seed) return damagedAt("seed");
  const std::optional<Model> position = readPosition(save["position"]);
  if (!position) return damagedAt("position");
  if (*rules != twenty48::kRulesVersion) {
    return {twenty48::Game(*position, static_cast<std::uint32_t>(*seed)),
            oneProblem("2048-other-rules", {}, "$.rules")};
  }

  const std::optional<Model> start = readPosition(save["start"]);
  if (!start) return damagedAt("start");
  const auto count = save["moveCount"].wholeNumber(0, kMostInt);
  if (!count) return damagedAt("moveCount");
  twenty48::Game game(*start, static_cast<std::uint32_t>(*seed));
  const bool replayed = save["moves"].isText() && replay(save["moves"].text(), static_cast<std::size_t>(*count), game);
  if (!replayed || game.model() != *position) return damagedAt("moves");
  return {std::move(game), {}};
}

}  // namespace chainfall::formats
