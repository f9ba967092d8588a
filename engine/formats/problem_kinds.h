#pragma once

#include <string_view>

namespace chainfall::formats {

enum class Severity { Error, Warning };

struct ProblemKind {
  std::string_view code;  // stable: scripts and translations rely on it
  // `{name}` is a parameter, and `{name|one|other}` the word that agrees with it.
  std::string_view message;
  Severity severity = Severity::Error;
};

// Each code also needs a row in docs/level-format.md or docs/stored-data.md, and one in web/src/i18n/problems-ru.ts.
inline constexpr ProblemKind kProblemKinds[] = {
    // Any file
    {"unreadable", "The file cannot be read ({reason}). Check its name and permissions."},
    {"too-large", "This is larger than the limit of 1 MiB. Remove unneeded keys, or split a pack in two."},
    {"too-deep", "Line {line}, column {column}: more than {max} levels of nesting. Flatten or remove this value."},
    {"encoding", "Line {line}, column {column}: this is not UTF-8 or UTF-16 text. Save the file as UTF-8."},
    {"empty", "There is nothing to read. A level is a JSON object with \"moves\", \"goals\" and \"board\"."},
    {"syntax",
     "Line {line}, column {column}: {value} is not valid JSON here. Look for a missing or extra comma, colon, quote "
     "or bracket."},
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
    {"bad-number", "\"{key}\" is {value}. Use a whole number from {min} to {max}."},
    {"bad-choice", "{value} is not allowed for \"{key}\". Use one of {allowed}."},
    {"bad-version", "\"version\" is {value}. Use {max}, or leave it out."},
    {"newer-version", "This is version {value}, and this Chainfall reads up to version {max}. Update Chainfall."},

    // A level
    {"bad-name", "The name is {value}. Use text in quotes, or one for each language: {example}."},
    {"name-too-long", "The name {value} has {count} characters. Shorten it to {max} or fewer."},
    {"color-count", "\"colors\" lists {count} {count|colour|colours}. List {min} to {max} different ones."},
    {"duplicate-color", "The colour {color} is listed twice. Keep only one."},
    {"goal-count", "The level has {count} goals. Give it {min} to {max}."},
    {"duplicate-goal", "Goals {first} and {second} are both about {subject}. Remove or change one."},
    {"bad-stars", "\"stars\" is {value}. Use two numbers such as [3, 6]: the moves left for two stars, and for three."},
    {"stars-order", "Two stars need {two} {two|move|moves} left, but three need only {three}. Put the smaller first."},
    {"stars-too-high",
     "Stars for {value} {value|move|moves} left cannot be earned in a level of {moves}. Use 0 to {max}, or add moves."},
    {"row-count", "The board has {count} {count|row|rows}. Give it {min} to {max}."},
    {"column-count", "The board has {count} {count|column|columns}. Give it {min} to {max}."},
    {"bad-row", "Row {row} is {value}. Write it as text in quotes, such as \"..s..\"."},
    {"row-length",
     "Row {row}, {value}, has {count} {count|cell|cells}, but row {other} has {expected}. Make the rows equal; # "
     "leaves a cell out."},
    {"bad-sign", "Row {row}, column {column} holds {value}, which is no sign of a level. Use one of {allowed}."},
    {"no-chain",
     "No move is possible: the board has no bonus, and no three token or \".\" cells that touch. Add either."},
    {"no-obstacle", "The goal is to clear {obstacle}, but the board has none. Place some, or remove the goal."},
    {"collect-impossible",
     "The goal needs {count} {color}, but the board has {placed} and {color} is not in \"colors\". Add it there, "
     "place more, or lower the count."},
    {"collect-not-refilled",
     "The goal's colour, {color}, is not in \"colors\", so only the {placed} on the board can be collected. Add it "
     "there if more should fall.",
     Severity::Warning},
    {"sealed-at-start", "Nothing flows into {cells} until ice breaks. If that is not meant, open a way from above.",
     Severity::Warning},
    {"sealed-forever",
     "Nothing can ever flow into {cells}, even with all ice gone. If that is not meant, remove a # above.",
     Severity::Warning},
    {"never-knocked",
     "No chain can ever knock the {obstacle} at {cells}; only a blast can. Put token cells at its side.",
     Severity::Warning},
    {"opening-shuffle",
     "The board is fully placed but has no move, so it is shuffled at once. Place three touching tokens of one "
     "colour.",
     Severity::Warning},

    // A pack
    {"level-count", "The pack has {count} levels. Split it into packs of up to {max}."},
    {"pack-not-level", "This is a pack, and one level is needed here. Export a level from it in the editor."},

    // A move
    {"move-syntax", "{value} is not a move. Write its cells in order, such as a1-b2-b3."},
    {"move-game-over", "The game is over, so no move is legal. Start again."},
    {"move-off-board", "{value} is not on the board. Use cells from a1 to {last}."},
    {"move-not-linkable", "{cell} holds {value}, which cannot join a chain. Link only tokens and bonuses."},
    {"move-repeated", "{cell} is in the chain twice. Use each cell once."},
    {"move-not-touching", "{cell} does not touch {previous}. Link cells that share a side or a corner."},
    {"move-mixed-colors", "{cell} is {color}, but the chain is {chainColor}. Link tokens of one colour."},
    {"move-too-short", "The chain has {count} {count|token|tokens}. Link at least {min}, or a bonus."},

    // 2048
    {"2048-row-count", "The board {value} has {count} {count|row|rows}. Give it 4, with / between them."},
    {"2048-row-length", "Row {row}, {value}, has {count} {count|cell|cells}. Give it 4, with commas between them."},
    {"2048-bad-tile", "{cell} holds {value}. Use 0 for an empty cell, or a power of two from 2 to {max}."},
    {"2048-no-tile", "The board is empty, so no move could change it. Place a tile."},
    {"2048-bad-move", "{value} is not a move. Use left, right, up or down."},
    {"2048-other-rules",
     "This game was begun by another version of the rules. It goes on from where it stood, but its earlier moves "
     "cannot be undone.",
     Severity::Warning},

    // Links and saves
    {"link-too-large", "The link holds more than the limit of 1 MiB. Share the level as a file."},
    {"link-cut-off", "The link is cut off. Copy the whole of it, or ask for it again."},
    {"link-damaged", "The link is damaged: it holds no readable level. Copy it exactly, or ask for it again."},
    {"link-bad-level", "The link asks for the level {value}. Use a level's id, such as thin-ice, or its number."},
    {"challenge-not-won", "The moves in this challenge do not win its level, so it has no result. Ask for it again."},
    {"challenge-other-rules",
     "This challenge was played by version {value} of the rules, not {current}, so its result cannot be verified. "
     "The level still plays.",
     Severity::Warning},
    {"save-damaged", "The saved game is damaged (at \"{key}\") and cannot be resumed. Start a new game."},
    {"save-other-rules",
     "This game was begun by another version of the rules. It goes on from where it stood, but cannot be replayed or "
     "shared.",
     Severity::Warning},
};

}  // namespace chainfall::formats
