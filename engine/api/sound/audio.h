#pragma once

#include "api/common/border.h"

// Music and sounds, in a module of their own, which play need not wait for.
// Both are on by default, and silent until audio is open and their files have come.

// Zero if the browser has no audio.
CF_EXPORT int cf_open_audio();
// Gives a file of web/assets/audio/, named without its extension. "music" starts to loop at once. Zero if unreadable.
CF_EXPORT int cf_add_sound(const char* name, std::uint32_t nameSize, const char* ogg, std::uint32_t oggSize);
CF_EXPORT void cf_set_music(int on);
CF_EXPORT void cf_set_sounds(int on);
CF_EXPORT void cf_play_sound(const char* name, std::uint32_t nameSize);
