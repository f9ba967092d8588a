#pragma once

#include <vector>

#include "scene/draw_list.h"
#include "scene/stage.h"

namespace chainfall {

// In board space and seconds. Its pose follows from its age alone, so the frame rate cannot change it.
struct Particle {
  Sprite sprite;
  Vec origin;
  Tint tint;
  float life = 0.5F;
  float startSize = 0.3F;
  float endSize = 0;
  Vec velocity;
  float gravity = 0;
  float drag = 0;
  float angle = 0;
  float spin = 0;
  bool shines = false;
  bool flutters = false;  // turns over in the air, like paper
  float age = 0;          // below 0, it waits
};

// Decoration that both games use. It never affects play, and with reduced motion most of it is left out.
class Effects {
 public:
  explicit Effects(Stage& stage) : stage_(stage) {}

  void add(const Particle& particle);
  // Throws `count` bits outward, to fall under gravity.
  void scatter(Sprite sprite, Vec at, Tint tint, int count, float speed, float size);
  void sparkle(Vec at, Tint tint, int count, float speed);
  void ring(Vec at, Tint tint, float size, float life);
  void glow(Vec at, Tint tint, float size, float life);
  // A large bright glow, at most three a second.
  void flash(Vec at, float size);
  // Whether one began in this very frame, so that more light may join it.
  bool flashesNow() const;
  void points(int value, Vec at, Tint tint, float size);
  void shake(float strength);
  // Shot up from the bottom corners of `screen`.
  void confetti(const Rect& screen);

  void advance(float seconds);
  void drawParticles(DrawList& list) const;
  void drawPoints(DrawList& list) const;
  bool running() const { return !particles_.empty() || !floaters_.empty() || shakeLeft_ > 0 || flashWait_ > 0; }
  Vec shakeOffset() const;

 private:
  struct Floater {
    int value;
    Vec origin;
    Tint tint;
    float size;
    float age = 0;
  };

  Stage& stage_;
  std::vector<Particle> particles_;
  std::vector<Floater> floaters_;
  float shakeLeft_ = 0;
  float shakeStrength_ = 0;
  float flashWait_ = 0;
};

}  // namespace chainfall
