#pragma once

#include "api/common/border.h"

// The canvas and its input, whichever game is shown. Coordinates are the canvas's own pixels.

// Binds SDL to the element #canvas. Zero if there is no WebGL. After a lost context, call it again with a new canvas.
CF_EXPORT int cf_open_canvas();
// Gives a file of web/assets/sprites/, named without its extension. Zero if the engine knows no such sprite.
CF_EXPORT int cf_add_sprite(const char* name, std::uint32_t nameSize, const char* svg, std::uint32_t svgSize);
// The names of those that the game on the canvas needs, and has not been given. Till then it waits, unseen and
// untouched.
CF_EXPORT const char* cf_missing_sprites();

// The canvas's size, and the part of it that the board may take. Cancels any gesture.
CF_EXPORT void cf_resize(int width, int height, float boardX, float boardY, float boardWidth, float boardHeight,
                         float pixelRatio);
// {x, y, cell}: where the board's cells are drawn. Null with no game.
CF_EXPORT const char* cf_layout();
CF_EXPORT void cf_set_reduced_motion(int reduced);

// The pointer that begins a gesture owns it. A cancel spends no move.
CF_EXPORT void cf_pointer_down(int id, float x, float y);
CF_EXPORT void cf_pointer_move(int id, float x, float y);
CF_EXPORT void cf_pointer_up(int id, float x, float y);
CF_EXPORT void cf_pointer_cancel(int id);
CF_EXPORT void cf_cancel_gesture();

// Moves time on and draws. Answers how many sounds fell due.
CF_EXPORT int cf_frame(float seconds);
// -> their names, for the sound module.
CF_EXPORT const char* cf_take_sounds();
// Whether another frame would look different.
CF_EXPORT int cf_is_animating();
// Whether pieces are moving.
CF_EXPORT int cf_is_busy();
// The bits of Notice raised since the last call.
CF_EXPORT std::uint32_t cf_take_notices();

CF_EXPORT void cf_celebrate();
// Shows no game.
CF_EXPORT void cf_hide_game();
