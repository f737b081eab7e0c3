// The passes of a frame, in order. Each finds OpenGL as resetState() leaves it, and leaves it so.
#pragma once

#include "game/render/passes/frame.h"

namespace steading::render {

/// Depth-tested, opaque, with back faces culled. Blending, once it is enabled, takes premultiplied colours.
void resetState();

/// Gives every pass's target its size, before a frame. False if the driver cannot provide one of them.
[[nodiscard]] bool makeTargets(Resources& gpu, const scene::DrawSettings& settings, const Surface& surface);

/// The depth of everything that casts, as the sun sees it, with the cascades side by side.
void drawShadowPass(Frame& frame);
/// What the water mirrors, over a clear background.
void drawReflectionPass(Frame& frame);
/// The picture itself.
void drawScenePass(Frame& frame);
/// Resolves and scales the picture onto the surface, which it leaves bound.
void presentPicture(Frame& frame, const Surface& surface);

/// The last part of the scene pass: marks on the ground, the ghost, outlines and the bounds that culling uses.
void drawOverlays(Frame& frame);

} // namespace steading::render
