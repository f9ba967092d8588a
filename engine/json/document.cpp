#include "json/document.h"

#include "json/syntax.h"
#include "json/text.h"

namespace chainfall {
namespace {

// The library's own builder would drop a repeated key and round fractions. The methods' names are the library's.
// NOLINTBEGIN(readability-identifier-naming)
struct TreeBuilder {
  bool null() { return add(nullptr); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(std::int64_t value) { return add(value); }
  bool number_unsigned(std::uint64_t value) { return add(value); }
  bool number_float(double /*value*/, const std::string& digits) { return add(verbatim(digits)); }
  bool string(std::string& text) { return add(std::move(text)); }
  bool binary(Json::binary_t& /*bytes*/) { return false; }
  bool key(std::string& text) { return string(text); }
  bool start_object(std::size_t /*size*/) { return open(); }
  bool start_array(std::size_t /*size*/) { return open(); }
  bool end_array() { return add(close()); }
  bool end_object() {
    Json::array_t keysAndValues = close();
    Json object = Json::object();
    // An object that has to grow copies all that it holds, at every depth.
    object.get_ref<Json::object_t&>().reserve(keysAndValues.size() / 2);
    for (std::size_t at = 0; at < keysAndValues.size(); at += 2) {
      appendMember(object, keysAndValues[at].get_ref<std::string&>(), std::move(keysAndValues[at + 1]));
    }
    return add(std::move(object));
  }
  bool parse_error(std::size_t bytesTaken, const std::string& /*token*/, const Json::exception& cause) {
    constexpr int kNumberOverflow = 406;
    error = {.offset = bytesTaken - 1, .hugeNumber = cause.id == kNumberOverflow};
    return false;
  }

  bool parse(std::string_view text) { return Json::sax_parse(text.data(), text.data() + text.size(), this); }
  bool add(Json value) {
    constexpr std::size_t kOutlineParts = 200;
    if (outlineOnly && (parts.size() > 2 || parts.back().size() == kOutlineParts)) return true;
    parts.back().push_back(std::move(value));
    return true;
  }
  bool open() {
    parts.emplace_back();
    return true;
  }
  Json::array_t close() {
    Json::array_t closed = std::move(parts.back());
    parts.pop_back();
    return closed;
  }
  Json root() { return std::move(parts.front().front()); }

  // Keeps just the first members of the outermost value, so that a huge document takes no memory.
  bool outlineOnly = false;
  // What has been read of the document, and of each list or object that is open in it.
  std::vector<Json::array_t> parts = std::vector<Json::array_t>(1);
  ParserError error;
};
// NOLINTEND(readability-identifier-naming)

// Gives the strict text, and leaves its tree in the builder.
Reading<std::string> build(TreeBuilder& builder, std::string_view bytes, Limits limits) {
  if (bytes.size() > limits.bytes) return {std::nullopt, oneProblem("too-large")};
  const Decoded decoded = decodeText(bytes);
  if (!decoded.whole) return {std::nullopt, problemAt("encoding", decoded.text, decoded.text.size())};
  Reading<std::string> strict = strictJson(decoded.text, limits.depth);
  if (!strict.value) return strict;
  if (trimmed(*strict.value).empty()) return {std::nullopt, oneProblem("empty")};

  if (builder.parse(*strict.value)) return strict;
  const auto isSound = [](std::string_view token) { return TreeBuilder().parse(token); };
  return {std::nullopt, explainSyntax(decoded.text, *strict.value, builder.error, isSound)};
}

}  // namespace

Reading<Json> readDocument(std::string_view bytes, Limits limits) {
  TreeBuilder builder;
  Reading<std::string> text = build(builder, bytes, limits);
  if (!text.value) return {std::nullopt, std::move(text.problems)};
  return {std::optional<Json>(std::in_place, builder.root())};
}

Reading<Outline> readOutline(std::string_view bytes, Limits limits) {
  TreeBuilder builder{.outlineOnly = true};
  Reading<std::string> text = build(builder, bytes, limits);
  if (!text.value) return {std::nullopt, std::move(text.problems)};
  return {Outline{.top = builder.root(), .json = std::move(*text.value)}};
}

Json reread(std::string_view json) {
  TreeBuilder builder;
  builder.parse(json);
  return builder.root();
}

}  // namespace chainfall
