// The sounds of workshops and of crowds that take more than one blow or cry to make.
#pragma once

#include "game/sound/signal_path.h"

namespace steading::sound {

struct Stroke {
    float seconds = 1;
    float from = 1000; ///< the middle of its noise, in hertz
    float to = 1000;
    float teeth = 0; ///< how often it catches, in a second; 0 is smooth
};

/// One thing drawn over another, or a breath of air: noise that swells, slides and dies.
Clip stroke(const Stroke& shape);

/// Bubbles between two pitches over a wash of noise, swelling and dying away.
Clip bubbling(float seconds, int bubblesPerSecond, float lowest, float highest);

/// Dry wood that sticks and slips.
Clip creak(float seconds);

Clip loom();
Clip waterWheel();
Clip printingPress();
Clip kiln();
Clip bees();
Clip chatter();
Clip applause();
/// A jig for pipe, lute and tabor, which comes round again after eight seconds.
Clip dance();

} // namespace steading::sound
