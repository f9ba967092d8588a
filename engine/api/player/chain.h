#pragma once

#include "api/common/border.h"

// The game of Chain on the canvas. Before the first level starts, questions answer null and commands do nothing.

// Both answer a list of problems. With an error among them, the running game is untouched.
// A level's own seed is used instead of `seed`, unless `overrideSeed` is set.
CF_EXPORT const char* cf_start_level(const char* level, std::uint32_t size, std::uint32_t seed, int overrideSeed);
CF_EXPORT const char* cf_resume_level(const char* save, std::uint32_t size);
// Takes up a saved game as it stood after its first `moves` moves, as practice. Zero if it cannot be replayed.
CF_EXPORT int cf_rewind_level(const char* save, std::uint32_t size, std::uint32_t moves);

// The level being played.
CF_EXPORT const char* cf_chain_level();
// Whether it plays just as this one does, whatever their names.
CF_EXPORT int cf_chain_plays_like(const char* level, std::uint32_t size);
// The line of `chainfall play`, with `left` for each goal, and {stars, practice, stuck, seed, exits, reach}. `reach` is
// {stars, within}: the most stars that a win can still earn, and within how many more moves. It is ahead of the
// animation.
CF_EXPORT const char* cf_chain_state();
// {score, goals}: the numbers for the HUD, in step with the animation. From the finale on, {spareMoves} are those that
// have not flown out of the counter yet.
CF_EXPORT const char* cf_chain_tally();
// {cells, tokens, legal, reward, enclosed, combo, blasted, grows, harm, parried}: the chain being drawn, and what it
// would do. `reward` is a sign, `_` for none. `enclosed` and `blasted` are counts, and `parried` names cells.
CF_EXPORT const char* cf_chain_drawn();
// The saved game, for cf_resume_level and cf_hint.
CF_EXPORT const char* cf_chain_save();
// The fragment of a challenge link, as a JSON string. Null unless the game is won, can be replayed and is no practice.
CF_EXPORT const char* cf_chain_challenge(const char* campaignId, std::uint32_t size);

// 1 if the game, as it stands, beats a win with this score and these moves left; -1 if it is beaten; else 0.
CF_EXPORT int cf_chain_rank(int score, int movesLeft);

// Where on the canvas collected pieces fly to, and spare moves fly from. A foe stands at its goal. Set them again after
// cf_resize.
CF_EXPORT void cf_chain_set_goal_anchor(int goal, float x, float y);
CF_EXPORT void cf_chain_set_moves_anchor(float x, float y);
// Links a cell or unlinks back to it; the chain's last cell, chosen again, plays it. Zero if refused.
CF_EXPORT int cf_chain_choose(int column, int row);
// Traces a move such as "a1-b2-b3", and makes it if `plays` is set. Zero if it is illegal or cannot be shown now.
CF_EXPORT int cf_chain_trace(const char* move, std::uint32_t size, int plays);
