#include "formats/document.h"

#include "formats/json.h"
#include "formats/syntax.h"
#include "formats/text.h"

namespace chainfall::formats {
namespace {

// Writes what nlohmann's parser reads, as minified JSON. The methods' names are the library's.
// NOLINTBEGIN(readability-identifier-naming)
struct Minifier {
  bool null() { return write("null"); }
  bool boolean(bool value) { return write(value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return write(std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) { return write(std::to_string(value)); }
  bool number_float(double /*value*/, const std::string& digits) { return write(digits); }
  bool string(std::string& text) {
    lastString = std::move(text);
    return write(quote(lastString));
  }
  bool key(std::string& text) { return write(quote(text) + ':'); }
  bool binary(Json::binary_t& /*bytes*/) { return false; }
  bool start_object(std::size_t /*size*/) { return write("{"); }
  bool start_array(std::size_t /*size*/) { return write("["); }
  bool end_object() { return close('}'); }
  bool end_array() { return close(']'); }

  bool parse_error(std::size_t bytesTaken, const std::string& /*token*/, const Json::exception& cause) {
    constexpr int kNumberOverflow = 406;
    // Only the library's own words: the rest quotes the input.
    std::string_view reason = cause.what();
    reason = reason.substr(0, reason.find("last read"));
    if (reason.find("invalid") != std::string_view::npos) error.kind = ParserError::Kind::BadWord;
    if (reason.find("invalid string") != std::string_view::npos) error.kind = ParserError::Kind::BadText;
    if (cause.id == kNumberOverflow) error.kind = ParserError::Kind::HugeNumber;
    error.offset = bytesTaken - 1;
    return false;
  }

  bool parse(std::string_view text) { return Json::sax_parse(text.data(), text.data() + text.size(), this); }

  bool write(std::string_view part) {
    if (!json.empty() && json.back() != '{' && json.back() != '[' && json.back() != ':') json += ',';
    json += part;
    return true;
  }
  bool close(char bracket) {
    json += bracket;
    return true;
  }

  std::string json;
  std::string lastString;
  ParserError error;
};
// NOLINTEND(readability-identifier-naming)

}  // namespace

Reading<std::string> readDocument(std::string_view bytes, Limits limits) {
  if (bytes.size() > limits.bytes) return {{}, oneProblem("too-large")};
  const Decoded decoded = decodeText(bytes);
  if (!decoded.whole) return {{}, problemAt("encoding", decoded.text, decoded.text.size())};
  Reading<std::string> strict = strictJson(decoded.text, limits.depth);
  if (!strict.value) return strict;
  if (trimmed(*strict.value).empty()) return {{}, oneProblem("empty")};
  Minifier minifier;
  minifier.json.reserve(strict.value->size());
  if (!minifier.parse(*strict.value)) return {{}, explainSyntax(decoded.text, *strict.value, minifier.error)};
  return {std::move(minifier.json)};
}

std::string Value::text() const {
  if (!isText()) return {};
  if (json_.find('\\') == std::string_view::npos) return std::string(json_.substr(1, json_.size() - 2));
  Minifier minifier;
  minifier.parse(json_);
  return std::move(minifier.lastString);
}

std::string quote(std::string_view text) { return jsonText(text); }

}  // namespace chainfall::formats
