#include "json/syntax.h"

#include <algorithm>

#include "json/json.h"
#include "json/text.h"

namespace chainfall {
namespace {

constexpr std::string_view kWordEnds = "{}[],:\" \t\r\n";

bool isOneOf(char letter, std::string_view letters) { return letters.find(letter) != std::string_view::npos; }

bool isOtherQuote(char32_t character) {
  return character == '\'' || character == 0xab || (character >= 0x2018 && character <= 0x201e);
}

// Where the string that opens at `start` ends: just after its closing quote, or else with its line.
std::size_t endOfString(std::string_view text, std::size_t start) {
  for (std::size_t at = start + 1; at < text.size(); ++at) {
    if (text[at] == '"') return at + 1;
    if (text[at] == '\n' || text[at] == '\r') return at;
    if (text[at] == '\\') ++at;
  }
  return text.size();
}

// The last string, word or punctuation mark that starts at or before the offset.
std::string_view tokenAt(std::string_view strict, std::size_t offset) {
  std::string_view token = strict.substr(0, 0);
  for (std::size_t start = 0; start <= offset && start < strict.size();) {
    std::size_t end = std::clamp(strict.find_first_of(kWordEnds, start), start + 1, strict.size());
    if (strict[start] == '"') end = endOfString(strict, start);
    if (!isOneOf(strict[start], " \t\r\n")) token = strict.substr(start, end - start);
    start = end;
  }
  return token;
}

// The mark that opens and closes the text's Markdown code blocks, if it has any.
std::string_view fenceOf(std::string_view text) {
  return text.find("```") != std::string_view::npos ? "```" : text.find("~~~") != std::string_view::npos ? "~~~" : "`";
}

// Where the JSON starts in the next code block that has some.
std::optional<std::size_t> nextCodeBlock(std::string_view text, std::string_view fence, std::size_t from) {
  constexpr std::string_view kFenceAndLanguage = "`~abcdefghijklmnopqrstuvwxyzCJNOS5";
  for (std::size_t at = text.find(fence, from); at < text.size(); at = text.find(fence, at)) {
    at = std::min(text.find_first_not_of(kFenceAndLanguage, at), text.size());
    if (startsAsJson(text.substr(at))) return at;
  }
  return std::nullopt;
}

}  // namespace

bool startsAsJson(std::string_view text) {
  for (std::string_view after = text; !after.empty() && isSpace(takeCharacter(after));) text = after;
  return text.starts_with('{') || text.starts_with("//") || text.starts_with("/*");
}

Problems problemAt(Code code, std::string_view text, std::size_t offset) {
  int line = 1;
  int column = 1;
  char32_t previous = 0;
  for (std::string_view before = text.substr(0, offset); !before.empty();) {
    const char32_t character = takeCharacter(before);
    if (character == '\r' || (character == '\n' && previous != '\r')) ++line;
    column = character == '\r' || character == '\n' ? 1 : column + 1;
    previous = character;
  }
  return oneProblem(code, {{"line", line}, {"column", column}});
}

Reading<std::string> strictJson(std::string_view text, int mostDepth) {
  std::string strict(text);
  int depth = 0;
  char previous = ',';
  char* trailingComma = nullptr;
  const std::string_view fence = fenceOf(text);
  const std::size_t first = startsAsJson(text) ? 0 : nextCodeBlock(text, fence, 0).value_or(0);
  std::fill_n(strict.begin(), first, ' ');
  for (std::size_t start = first, end = 0; start < text.size(); start = end) {
    std::string_view rest = text.substr(start);
    if (rest.starts_with(fence) && (first > 0 || previous == '}')) {
      if (const auto second = nextCodeBlock(text, fence, start))
        return {{}, problemAt("several-blocks", text, *second)};
      strict.resize(start);
      break;
    }
    bool blank = true;
    if (rest.starts_with("//")) {
      end = std::min(text.find_first_of("\r\n", start), text.size());
    } else if (rest.starts_with("/*")) {
      end = text.find("*/", start + 2);
      if (end == std::string_view::npos) return {{}, problemAt("syntax-end", text, start)};
      end += 2;
    } else {
      blank = isSpace(takeCharacter(rest));
      end = text[start] == '"' ? endOfString(text, start) : text.size() - rest.size();
    }
    const char letter = text[start];
    if (blank) {
      // Line breaks stay, because an unclosed string ends at one.
      if (letter != '\n' && letter != '\r') std::fill(&strict[start], &strict[end], ' ');
      continue;
    }
    if ((letter == '[' || letter == '{') && ++depth > mostDepth) {
      Problems problems = problemAt("too-deep", text, start);
      problems[0].parameters.emplace_back("max", mostDepth);
      return {{}, std::move(problems)};
    }
    if (letter == ']' || letter == '}') {
      --depth;
      if (trailingComma != nullptr) *trailingComma = ' ';
    }
    trailingComma = letter == ',' && !isOneOf(previous, "[{,:") ? &strict[start] : nullptr;
    previous = letter;
  }
  return {std::move(strict)};
}

Problems explainSyntax(std::string_view text, std::string_view strict, ParserError error,
                       bool (*isSound)(std::string_view)) {
  if (error.offset >= strict.size()) return problemAt("syntax-end", text, strict.size());
  // The parser knows that a word such as `tru` is bad only when it has taken the mark after it.
  const std::size_t at = error.offset;
  const bool endsWord = at > 0 && isOneOf(strict[at], kWordEnds) && !isOneOf(strict[at - 1], kWordEnds);
  if (endsWord && !isSound(tokenAt(strict, at - 1))) --error.offset;
  const std::string_view token = tokenAt(strict, error.offset);
  std::string_view afterFirst = token;
  std::string value = clipped(token);

  Code code = "syntax";
  if (token.starts_with('"') && !isSound(token)) {
    code = "syntax-text";
  } else if (error.hugeNumber) {
    code = "syntax-number";
  } else if (!token.empty() && isOtherQuote(takeCharacter(afterFirst))) {
    code = "syntax-quote";
    value = token.substr(0, token.size() - afterFirst.size());
  } else if (!token.starts_with('"')) {
    if (token.data() == trimmed(strict).data()) code = "syntax:start";
    value = quote(value);
  }
  Problems problems = problemAt(code, text, token.data() - strict.data());
  problems[0].parameters.emplace_back("value", value);
  return problems;
}

}  // namespace chainfall
