#include "formats/twenty48_play.h"

#include <algorithm>

#include "formats/document.h"
#include "formats/text.h"
#include "twenty48/notation.h"

namespace chainfall::formats {
namespace {

using twenty48::kSide;

std::int64_t countParts(std::string_view text, char separator) {
  return trimmed(text).empty() ? 0 : std::ranges::count(text, separator) + 1;
}

std::string_view takePart(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return trimmed(part);
}

std::string shown(std::string_view text) { return quote(clipped(trimmed(text))); }

void readRow(std::string_view text, int row, twenty48::Board& board, Problems& problems) {
  const std::string path = "$.board[" + std::to_string(row) + ']';
  if (const std::int64_t count = countParts(text, ','); count != kSide) {
    problems.push_back({"2048-row-length", path, {{"row", row + 1}, {"value", shown(text)}, {"count", count}}});
    return;
  }
  for (int column = 0; column < kSide; ++column) {
    const twenty48::Cell cell = twenty48::cellAt(column, row);
    const std::string_view digits = takePart(text, ',');
    const bool plain = digits.find_first_not_of("0123456789") == std::string_view::npos;
    const auto value = plain ? Value(digits).wholeNumber(0, twenty48::kLargestTile) : std::nullopt;
    if (value && (*value == 0 || twenty48::isTileValue(*value))) {
      board[cell] = static_cast<int>(*value);
    } else {
      problems.push_back(
          {"2048-bad-tile",
           path,
           {{"cell", twenty48::cellName(cell)}, {"value", shown(digits)}, {"max", twenty48::kLargestTile}}});
    }
  }
}

}  // namespace

Reading<twenty48::Board> readTwenty48Board(std::string_view text) {
  if (const std::int64_t count = countParts(text, '/'); count != kSide) {
    return {{}, oneProblem("2048-row-count", {{"value", shown(text)}, {"count", count}}, "$.board")};
  }
  twenty48::Board board{};
  Problems problems;
  for (int row = 0; row < kSide; ++row) readRow(takePart(text, '/'), row, board, problems);
  if (!problems.empty()) return {{}, std::move(problems)};
  if (board == twenty48::Board{}) return {{}, oneProblem("2048-no-tile", {}, "$.board")};
  return {board};
}

Reading<twenty48::Direction> readTwenty48Move(std::string_view text) {
  if (const auto direction = twenty48::directionNamed(folded(text))) return {direction};
  return {{}, oneProblem("2048-bad-move", {{"value", shown(text)}})};
}

std::string twenty48State(const twenty48::Model& model, const twenty48::EventLog& log,
                          std::optional<twenty48::Direction> botMove) {
  std::string text = R"({"board": [[)";
  for (twenty48::Cell cell = 0; cell < twenty48::kCellCount; ++cell) {
    if (cell > 0) text += twenty48::columnOf(cell) == 0 ? "],[" : ",";
    text += std::to_string(model.board()[cell]);
  }
  text += R"(]], "score": )" + std::to_string(model.score);
  text += R"(, "maxTile": )" + std::to_string(model.maxTile);
  text += R"(, "status": )" + quote(twenty48::statusName(model.status()));
  text += R"(, "spawned": )" + (log.empty() ? "null" : quote(twenty48::cellName(log.back().cell)));
  if (botMove) text += R"(, "move": )" + quote(twenty48::directionName(*botMove));
  return text + '}';
}

}  // namespace chainfall::formats
