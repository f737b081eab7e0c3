// A small picture of one model for buttons and cards. It needs no OpenGL, so any thread can make one at any time.
#pragma once

#include "game/scene/image.h"
#include "game/scene/models/model.h"

namespace steading::scene {

/// The finished model in summer, seen from its front corner, on a clear square of `side` pixels.
[[nodiscard]] Image portraitOf(const Model& model, int side);

} // namespace steading::scene
