#include "formats/board_reader.h"

#include <algorithm>

#include "chain/notation.h"
#include "formats/text.h"

namespace chainfall::formats {
namespace {

using chain::Sign;

constexpr std::string_view kExample = R"(["....", ".s..", "...."])";
constexpr std::string_view kPath = "$.board";

// Only the tokens have a second case: `S` and `I` are signs of their own.
std::string cleanRow(std::string_view text) {
  std::string row;
  while (!text.empty()) {
    const char32_t character = takeCharacter(text);
    const bool upperToken = std::u32string_view(U"RGBYP").find(character) != std::u32string_view::npos;
    if (!isSpace(character)) appendCharacter(row, upperToken ? character + 32 : character);
  }
  return row;
}

// With its number, because a Cyrillic р looks just like p.
std::string shownSign(char32_t character) {
  std::string sign;
  appendCharacter(sign, character);
  sign = quote(clipped(sign));
  return character > ' ' && character <= '~' ? sign : sign + " (U+" + hexText(character, 4) + ')';
}

void readSigns(std::string_view text, int row, std::array<int, chain::kSignCount>& placed, Report& report) {
  for (int column = 0; !text.empty(); ++column) {
    const char32_t character = takeCharacter(text);
    const std::optional<Sign> sign = character < 0x80 ? chain::signOf(static_cast<char>(character)) : std::nullopt;
    if (sign && *sign != Sign::Empty) {
      ++placed[static_cast<int>(*sign)];
      continue;
    }
    const bool hasName = column < chain::kMaxColumns && row < chain::kMaxRows;
    report.add("bad-sign", itemPath(kPath, row),
               {{"row", row + 1},
                {"column", column + 1},
                {"value", shownSign(character)},
                {"allowed", ". r g b y p - * s S i I #"}},
               hasName ? chain::Bitboard::of(chain::cellAt(column, row)) : chain::Bitboard{});
  }
}

struct Width {
  int columns = 0;
  int row = -1;  // the first that has it
};

// The commonest, so that the odd row is blamed even if it is the first.
Width usualWidth(Value list) {
  std::vector<int> widths;
  for (const Value row : list.items(2 * chain::kMaxRows)) {
    widths.push_back(row.isText() ? countCharacters(cleanRow(row.text())) : -1);
  }
  Width usual;
  std::ptrdiff_t most = 0;
  for (int row = 0; row < static_cast<int>(widths.size()); ++row) {
    const std::ptrdiff_t count = std::count(widths.begin(), widths.end(), widths[row]);
    if (widths[row] < 0 || count <= most) continue;
    most = count;
    usual = {widths[row], row};
  }
  return usual;
}

}  // namespace

BoardReading readBoard(Fields& fields) {
  const Value list = fields.require("board", kExample);
  if (!fields.isList("board", list, kExample)) return {};
  Report& report = fields.report();
  const int errorsBefore = report.errors();

  const int count = list.size();
  if (count < chain::kMinSide || count > chain::kMaxRows) {
    report.add("row-count", kPath, {{"count", count}, {"min", chain::kMinSide}, {"max", chain::kMaxRows}});
  }
  const Width width = usualWidth(list);
  if (width.row >= 0 && (width.columns < chain::kMinSide || width.columns > chain::kMaxColumns)) {
    report.add("column-count", kPath,
               {{"count", width.columns}, {"min", chain::kMinSide}, {"max", chain::kMaxColumns}});
  }

  std::array<int, chain::kSignCount> placed{};
  std::vector<std::string> rows;
  std::string json = "[";
  bool allText = true;
  int row = -1;
  list.forEachItem([&](Value item) {
    ++row;
    if (!item.isText()) {
      allText = false;
      appendItem(json, item.json());
      report.add("bad-row", itemPath(kPath, row), {{"row", row + 1}, {"value", item.shown()}});
      return;
    }
    std::string text = cleanRow(item.text());
    appendItem(json, quote(text));
    if (const int columns = countCharacters(text); width.row >= 0 && columns != width.columns) {
      report.add("row-length", itemPath(kPath, row),
                 {{"row", row + 1},
                  {"value", item.shown()},
                  {"count", columns},
                  {"other", width.row + 1},
                  {"expected", width.columns}});
    }
    readSigns(text, row, placed, report);
    if (row < chain::kMaxRows) rows.push_back(std::move(text));
  });
  fields.put("board", json += ']');

  BoardReading reading;
  if (allText && count > 0) reading.placed = placed;
  if (report.errors() == errorsBefore) reading.board = chain::boardFromRows(rows);
  return reading;
}

}  // namespace chainfall::formats
