#pragma once

#include "json/problem_kinds.h"

namespace chainfall::chain {

inline constexpr ProblemKind kOwnProblemKinds[] = {
    // A level
    {"bad-name", "The name is {value}. Use text in quotes, or one for each language: {example}."},
    {"name-too-long", "The name {value} has {count} characters. Shorten it to {max} or fewer."},
    {"bad-tip", "The tip is {value}. Use text in quotes, or one for each language: {example}."},
    {"tip-too-long", "The tip {value} has {count} characters. Shorten it to {max} or fewer."},
    {"bad-theme", "The theme is {value}. Use one of {allowed}, in quotes."},
    {"unknown-theme", "The theme {value} is unknown, so the usual backdrop is shown. Use one of {allowed}.",
     Severity::Warning},
    {"duplicate-threshold", "Both {first} and {second} are earned by {count} tokens. Give each reward its own number."},
    {"duplicate-ring", "Both {first} and {second} are earned by a ring. Give one of them a number of tokens."},
    {"weight-unused", "The weight of {color} has no effect, because it is not in \"colors\".", Severity::Warning},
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
    {"bad-sign:version",
     "Row {row}, column {column} holds {value}, which is a sign only from version {version}. Set \"version\": "
     "{version}, or use one of {allowed}."},
    {"bad-sign:empty",
     "Row {row}, column {column} holds {value}, an empty cell, which only a riddle may have. Use one of {allowed}, or "
     "set \"version\": 3 and \"refill\": false."},
    {"ground-row-count", "The ground has {count} {count|row|rows}, but the board has {expected}. Give both one shape."},
    {"ground-row-length",
     "Row {row} of the ground, {value}, has {count} {count|cell|cells}, but the board's has {expected}. Give both one "
     "shape; . is bare ground."},
    {"bad-ground", "Row {row}, column {column} of the ground holds {value}, which is no ground. Use one of {allowed}."},
    {"ground-not-allowed",
     "The {ground} at {cells} cannot lie there. Moss needs a cell, and a cage a token or \".\". Change the cell or its "
     "ground."},
    {"current-on-wall", "The current at {cells} lies under a wall or a gap. Move one of them."},
    {"current-too-short", "The current at {cells} is one cell long. Put the same arrow beside it, or remove it."},
    {"acorn-on-exit", "The acorn at {cells} starts on an exit, with nothing but # below it. Move it up."},
    {"no-acorn", "The goal is to deliver acorns, but the board has none. Place some, or remove the goal."},
    {"never-delivered", "No clearing can ever bring the acorn at {cells} to an exit. Move it, or open a way down.",
     Severity::Warning},
    {"never-reached", "No chain or blast can ever reach the {ground} at {cells}. Join it to other cells, or remove it.",
     Severity::Warning},
    {"no-chain",
     "No move is possible: the board has no bonus, and no three token or \".\" cells that touch. Add either."},
    {"no-chain:riddle",
     "No move is possible, and a riddle is never shuffled. Place three touching tokens of one colour."},
    {"count-too-high",
     "The goal's count is {count}, but the board has {placed} of {subject}. Use 1 to {placed}, or place more."},
    {"no-foe", "The goal is to defeat a foe, but the level has none. Add \"foe\", or remove the goal."},
    {"no-defeat-goal",
     "The level has a foe, but no goal to defeat it. Add a goal of the type \"defeat\", or remove the foe."},
    {"foe-cannot-mark", "The foe has nowhere to throw: each cell is a source or a current. Add a row.",
     Severity::Warning},
    {"no-combo", "No combo is possible: the board has fewer than two bonuses, and none is earned.", Severity::Warning},
    {"no-ring", "No chain on this board can enclose a place, so no ring is possible. Widen it.", Severity::Warning},
    {"sweep-needs-riddle",
     "Only a riddle can be swept, since new tokens fall here. Set \"refill\": false, or change the goal."},
    {"no-token", "The goal is to sweep the tokens away, but the board has none. Place some, or change the goal."},
    {"riddle-random-cell", "Nothing in a riddle is random, but {cells} would be. Give each a colour."},
    {"riddle-bramble", "Nothing in a riddle is random, but the bramble at {cells} would grow at random. Use ice."},
    {"riddle-foe", "Nothing in a riddle is random, but a foe's marks are. Remove the foe."},
    {"riddle-hanging",
     "The piece at {cells} would drop into the empty cell below it. Move it down, or fill that cell."},
    {"riddle-weights", "Weights have no effect in a riddle, where no token comes in.", Severity::Warning},
    {"no-obstacle", "The goal is to clear {obstacle}, but the board has none. Place some, or remove the goal."},
    {"collect-impossible",
     "The goal needs {count} {color}, but the board has {placed} and {color} is not in \"colors\". Add it there, "
     "place more, or lower the count."},
    {"collect-impossible:riddle",
     "The goal needs {count} {color}, but the board has {placed} and none come into a riddle. Place more, or lower the "
     "count."},
    {"collect-not-refilled",
     "The goal's colour, {color}, is not in \"colors\", so only the {placed} on the board can be collected. Add it "
     "there if more should fall.",
     Severity::Warning},
    {"sealed-at-start",
     "Nothing flows into {cells} until ice, or another wall, breaks. If that is not meant, open a way from above.",
     Severity::Warning},
    {"sealed-forever",
     "Nothing can ever flow into {cells}, even with all ice and other walls gone. If that is not meant, remove a # "
     "above.",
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
    {"key-renamed",
     "The levels need a version {version} pack, in which the unknown key {value} would gain a meaning. It is written "
     "as {renamed}.",
     Severity::Warning},
    {"pack-not-level", "This is a pack, and one level is needed here. Export a level from it in the editor."},

    // A move
    {"move-syntax", "{value} is not a move. Write its cells in order, such as a1-b2-b3."},
    {"move-game-over", "The game is over, so no move is legal. Start again."},
    {"move-off-board", "{value} is not on the board. Use cells from a1 to {last}."},
    {"move-not-linkable", "{cell} holds {value}, which cannot join a chain. Link only tokens, bonuses and prisms."},
    {"move-repeated", "{cell} is in the chain twice. Use each cell once."},
    {"move-not-touching", "{cell} does not touch {previous}. Link cells that share a side or a corner."},
    {"move-mixed-colors", "{cell} is {color}, but the chain is {chainColor}. Link tokens of one colour."},
    {"move-too-short", "The chain has {count} {count|cell|cells}. Link at least {min}, or a bonus."},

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
    {"save-other-rules",
     "This game was begun by another version of the rules. It goes on from where it stood, but cannot be replayed or "
     "shared.",
     Severity::Warning},
};

consteval Code operator""_code(const char* key, std::size_t size) { return {kOwnProblemKinds, {key, size}}; }

}  // namespace chainfall::chain
