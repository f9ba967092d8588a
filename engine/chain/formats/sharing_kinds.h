#pragma once

#include "json/problem_kinds.h"

namespace chainfall::chain {

// Those of whole files, compressed links and playtests. They have a table of their own, which the player's module
// leaves out.
inline constexpr ProblemKind kSharingProblemKinds[] = {
    {"foreign",
     "This is JSON, but not a level, pack, attempts or backup of Chainfall. A level has \"moves\", \"goals\" and "
     "\"board\"."},
    {"foreign:zip", "This is a zip archive, not a level or a pack. Choose a JSON file, such as the editor exports."},
    {"foreign:backup",
     "This is a backup, not a level or a pack. Restore it in the game's settings, or import it in the editor."},
    {"foreign:attempts", "These are a playtester's attempts, not a level or a pack. Import them in the editor."},
    {"duplicate-id", "Level {first} has the id {value} already, so this one counts as having none. Give it its own.",
     Severity::Warning},
    {"packed-too-large", "The link holds more than the limit of 1 MiB. Ask for it in smaller parts."},
    {"packed-damaged", "The link is damaged: some of its letters were changed. Copy it exactly, or ask for it again."},
    {"attempts-too-large", "These attempts are more than the limit of 1 MiB or {max} levels. Ask for them in parts."},
    {"attempts-damaged", "These attempts are damaged (at \"{key}\") and cannot be read. Ask for them again."},
    {"attempts-bad-level", "Attempts left out because their level has errors: {count}.", Severity::Warning},
    {"attempts-illegal", "Attempts left out because their moves cannot be played: {count}.", Severity::Warning},
    {"attempts-other-rules", "Attempts left out because another version of the rules played them: {count}.",
     Severity::Warning},
};

consteval Code operator""_sharing(const char* key, std::size_t size) { return {kSharingProblemKinds, {key, size}}; }

}  // namespace chainfall::chain
