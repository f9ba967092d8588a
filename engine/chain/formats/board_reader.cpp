#include "chain/formats/board_reader.h"

#include <algorithm>

#include "chain/formats/problem_kinds.h"
#include "chain/rules/notation.h"
#include "json/text.h"

namespace chainfall::chain {
namespace {

constexpr std::string_view kRowsExample = R"(["....", ".s..", "...."])";

template <class Table>
const typename Table::value_type* rowWith(const Table& table, char32_t letter) {
  const auto row =
      std::ranges::find_if(table, [&](const auto& kind) { return static_cast<char32_t>(kind.letter) == letter; });
  return row == table.end() ? nullptr : &*row;
}

// A capital stands for its small letter, unless it is a letter of the table itself, as `S` and `I` are.
template <class Table>
std::string cleanRow(std::string_view text, const Table& table) {
  std::string row;
  while (!text.empty()) {
    const char32_t character = takeCharacter(text);
    const bool lowered =
        character >= 'A' && character <= 'Z' && !rowWith(table, character) && rowWith(table, character + 32);
    if (!isSpace(character)) appendCharacter(row, lowered ? character + 32 : character);
  }
  return row;
}

// With its number, because a Cyrillic р looks just like p.
std::string shownLetter(char32_t character) {
  std::string letter;
  appendCharacter(letter, character);
  letter = shownText(letter);
  return character > ' ' && character <= '~' ? letter : letter + " (U+" + hexText(character, 4) + ')';
}

template <class Table>
std::string lettersOf(const Table& table, int version) {
  std::string letters = ".";
  for (const auto& kind : table) {
    if (kind.version <= version && kind.letter != '.' && kind.letter != letterOf(Sign::Empty))
      (letters += ' ') += kind.letter;
  }
  return letters;
}

// Named here because Clang 14 emits a call for a consteval literal inside a template, which does not link.
constexpr Code kBadRow = "bad-row"_code;
constexpr Code kLaterSign = "bad-sign:version"_code;
constexpr Code kEmptyCell = "bad-sign:empty"_code;

// Reads rows of one table's letters, as they stand under a key.
template <class Table>
class RowsReader {
 public:
  RowsReader(Fields& fields, std::string_view key, const Table& table, Code badLetter, bool allowsEmpty = false)
      : fields_(fields), path_(fields.pathOf(key)), table_(table), badLetter_(badLetter), allowsEmpty_(allowsEmpty) {}

  // `checkLength(row, item, columns)` hears of each row that is text.
  template <class CheckLength>
  void read(Value list, CheckLength checkLength) {
    int row = 0;
    for (const Value item : list.items()) {
      if (item.isText()) {
        std::string text = cleanRow(item.text(), table_);
        checkLength(row, item, countCharacters(text));
        readLetters(text, row);
        json.push_back(text);
        if (row < kMaxRows) rows.push_back(std::move(text));
      } else {
        allText = false;
        json.push_back(item.kept());
        fields_.report().add(kBadRow, itemPath(path_, row), {{"row", row + 1}, {"value", item.shown()}});
      }
      ++row;
    }
  }

  Json json = Json::array();
  std::vector<std::string> rows;
  std::array<int, std::tuple_size_v<Table>> placed{};
  int version = 1;
  bool allText = true;

 private:
  void readLetters(std::string_view text, int row) {
    for (int column = 0; !text.empty(); ++column) {
      const char32_t character = takeCharacter(text);
      const auto* kind = rowWith(table_, character);
      const bool isMisplacedEmpty = kind != nullptr && kind->letter == letterOf(Sign::Empty) && !allowsEmpty_;
      if (kind != nullptr && !isMisplacedEmpty) {
        ++placed[static_cast<int>(idOf(*kind))];
        version = std::max(version, kind->version);
        if (kind->version <= fields_.version()) continue;
      }
      const bool hasName = column < kMaxColumns && row < kMaxRows;
      fields_.report().add(kind == nullptr    ? badLetter_
                           : isMisplacedEmpty ? kEmptyCell
                                              : kLaterSign,
                           itemPath(path_, row),
                           {{"row", row + 1},
                            {"column", column + 1},
                            {"value", shownLetter(character)},
                            {"allowed", lettersOf(table_, fields_.version())},
                            {"version", kind == nullptr ? fields_.version() : kind->version}},
                           cellNames(hasName ? Bitboard::of(cellAt(column, row)) : Bitboard{}));
    }
  }

  Fields& fields_;
  std::string path_;
  const Table& table_;
  Code badLetter_;
  bool allowsEmpty_;
};

struct Width {
  int columns = 0;
  int row = -1;  // the first that has it
};

// The commonest, so that the odd row is blamed even if it is the first.
Width usualWidth(Value list) {
  std::vector<int> widths;
  for (const Value row : list.items()) {
    if (std::ssize(widths) == 2 * kMaxRows) break;
    widths.push_back(row.isText() ? countCharacters(cleanRow(row.text(), kSigns)) : -1);
  }
  Width usual;
  std::ptrdiff_t most = 0;
  for (int row = 0; row < std::ssize(widths); ++row) {
    const std::ptrdiff_t count = std::count(widths.begin(), widths.end(), widths[row]);
    if (widths[row] < 0 || count <= most) continue;
    most = count;
    usual = {widths[row], row};
  }
  return usual;
}

BoardReading readSigns(Fields& fields, bool isRiddle) {
  const Value list = fields.require("board", kRowsExample);
  if (!fields.isList("board", list, kRowsExample)) return {};
  Report& report = fields.report();
  const int errorsBefore = report.errors();

  const int count = list.size();
  if (count < kMinSide || count > kMaxRows) {
    report.add("row-count"_code, "$.board", {{"count", count}, {"min", kMinSide}, {"max", kMaxRows}});
  }
  const Width width = usualWidth(list);
  if (width.row >= 0 && (width.columns < kMinSide || width.columns > kMaxColumns)) {
    report.add("column-count"_code, "$.board", {{"count", width.columns}, {"min", kMinSide}, {"max", kMaxColumns}});
  }
  RowsReader reader(fields, "board", kSigns, "bad-sign"_code, isRiddle);
  reader.read(list, [&](int row, Value item, int columns) {
    if (width.row < 0 || columns == width.columns) return;
    report.add("row-length"_code, itemPath("$.board", row),
               {{"row", row + 1},
                {"value", item.shown()},
                {"count", columns},
                {"other", width.row + 1},
                {"expected", width.columns}});
  });
  fields.put("board", std::move(reader.json));
  return {.board = report.errors() == errorsBefore ? boardFromRows(reader.rows) : std::nullopt,
          .counted = reader.allText && count > 0,
          .signs = reader.placed,
          .version = reader.version};
}

void readGround(Fields& fields, BoardReading& reading) {
  const Value list = fields.take("ground", kGroundVersion);
  if (!fields.isList("ground", list, R"(["....", ".mM.", "..c."])")) return;
  Report& report = fields.report();
  const int errorsBefore = report.errors();
  std::optional<Board>& board = reading.board;

  if (board && list.size() != board->rows()) {
    report.add("ground-row-count"_code, "$.ground", {{"count", list.size()}, {"expected", board->rows()}});
  }
  RowsReader reader(fields, "ground", kGrounds, "bad-ground"_code);
  reader.read(list, [&](int row, Value item, int columns) {
    if (!board || columns == board->columns()) return;
    report.add("ground-row-length"_code, itemPath("$.ground", row),
               {{"row", row + 1}, {"value", item.shown()}, {"count", columns}, {"expected", board->columns()}});
  });
  reading.grounds = reader.placed;
  reading.version = std::max(reading.version, reader.version);
  if (board && report.errors() == errorsBefore) board = boardFromRows(boardRows(*board), reader.rows);
  // A draft keeps even a bare one, which may be the cause of an error.
  if (reader.version >= kGroundVersion || report.errors() > 0) fields.put("ground", std::move(reader.json));
}

}  // namespace

int BoardReading::placed(Element element) const {
  int count = 0;
  for (int row = 0; row < kSignCount; ++row) count += isAmong(row, element.signs) ? signs[row] : 0;
  for (int row = 0; row < kGroundCount; ++row) count += isAmong(row, element.grounds) ? grounds[row] : 0;
  return count;
}

BoardReading readBoard(Fields& fields, bool isRiddle) {
  BoardReading reading = readSigns(fields, isRiddle);
  readGround(fields, reading);
  return reading;
}

}  // namespace chainfall::chain
