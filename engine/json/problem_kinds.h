#pragma once

#include <span>
#include <string_view>

namespace chainfall {

enum class Severity { Error, Warning };

// Each also needs a row in the docs, and a message in each web/locales/*/problems.ts. A test checks both.
struct ProblemKind {
  // A stable code, on which scripts and translations rely. "code:case" is another wording of the same code.
  std::string_view key;
  // `{name}` is a parameter, and `{name|one|other}` the word that agrees with it.
  std::string_view message;
  Severity severity = Severity::Error;

  constexpr std::string_view code() const { return key.substr(0, key.find(':')); }
};

// Those of any document. Each game's formats have a table of their own.
inline constexpr ProblemKind kProblemKinds[] = {
    // Any file
    {"unreadable", "The file cannot be read ({reason}). Check its name and permissions."},
    {"too-large", "This is larger than the limit of 1 MiB. Remove unneeded keys, or split a pack in two."},
    {"too-deep", "Line {line}, column {column}: more than {max} levels of nesting. Flatten or remove this value."},
    {"encoding",
     "Line {line}, column {column}: this is not UTF-8, or UTF-16 with a byte-order mark. Save the file as UTF-8."},
    {"empty", "There is nothing to read. A level is a JSON object with \"moves\", \"goals\" and \"board\"."},
    {"syntax",
     "Line {line}, column {column}: {value} is not valid JSON here. Look for a missing or extra comma, colon, quote "
     "or bracket."},
    {"syntax:start",
     "Line {line}, column {column}: this is not JSON, which would start with a brace and not with {value}. If JSON "
     "follows, keep only that."},
    {"several-blocks", "Line {line}, column {column}: a second code block starts here. Keep only the one to be read."},
    {"syntax-end",
     "Line {line}, column {column}: the text ends too early. Close each quote, bracket and comment, or get a whole "
     "copy."},
    {"syntax-quote", "Line {line}, column {column}: {value} cannot quote JSON text. Use straight double quotes (\")."},
    {"syntax-text",
     "Line {line}, column {column}: the text {value} has no closing quote, or holds a tab or a bad \\ escape. Close "
     "it on the same line, and write a backslash as \\\\."},
    {"syntax-number", "Line {line}, column {column}: the number {value} is too large to read. Use a smaller one."},
    {"too-many-problems", "{count} more {count|problem is|problems are} not listed. Mend these and check again.",
     Severity::Warning},
    {"export-too-large", "Written out, this is over the limit of 1 MiB and will not load again. Remove unneeded keys.",
     Severity::Warning},

    // Any key
    {"not-object", "Found {value} where an object belongs. Write one such as {example}."},
    {"not-list", "\"{key}\" is {value}, but must be a list such as {example}."},
    {"missing-key", "\"{key}\" is missing. Add it, for example \"{key}\": {example}."},
    {"duplicate-key", "The key {value} is given twice. Keep only one."},
    {"unknown-key", "The key {value} is unknown: it is kept, but has no effect. The keys here are {allowed}.",
     Severity::Warning},
    {"unknown-key:version",
     "The key {value} has no effect in this version of the format, and is only kept. To use it, set \"version\": "
     "{version}.",
     Severity::Warning},
    {"bad-truth", "\"{key}\" is {value}. Use true or false."},
    {"bad-number", "\"{key}\" is {value}. Use a whole number from {min} to {max}."},
    {"bad-choice", "{value} is not allowed for \"{key}\". Use one of {allowed}."},
    {"bad-choice:version", "{value} is allowed for \"{key}\" only from version {version}. Set \"version\": {version}."},
    {"bad-version", "\"version\" is {value}. Use a whole number from 1 to {max}, or leave it out."},
    {"newer-version", "This is version {value}, and this Chainfall reads up to version {max}. Update Chainfall."},

    // Any save
    {"save-damaged", "The saved game is damaged (at \"{key}\") and cannot be resumed. Start a new game."},
};

// A row of a table of kinds, by its key. A key that is not there does not compile.
class Code {
 public:
  consteval Code(const char* key) : Code(kProblemKinds, key) {}
  consteval Code(std::span<const ProblemKind> table, std::string_view key) : kind_(table.data()) {
    while (kind_->key != key) ++kind_;
  }

  const ProblemKind& kind() const { return *kind_; }
  bool operator==(const Code&) const = default;

 private:
  const ProblemKind* kind_;
};

}  // namespace chainfall
