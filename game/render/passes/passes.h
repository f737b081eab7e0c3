// How each of scene::allPasses is drawn. Each finds OpenGL as resetState() leaves it, and leaves it so.
#pragma once

#include "game/profile/zone.h"
#include "game/render/passes/frame.h"

namespace steading::render {

/// Depth-tested, opaque, with back faces culled. Blending, once it is enabled, takes premultiplied colours.
void resetState();

/// Gives every pass's target its size, before a frame. False if the driver cannot provide one of them.
[[nodiscard]] bool makeTargets(Resources& gpu, const scene::DrawSettings& settings, const Surface& surface);

/// For what is seen through, which writes no depth.
void beginBlending();

struct PassSteps {
    profile::Site& site; ///< its phase in the profiler
    RenderTarget Resources::* target;
    glm::vec4 (*background)(const Frame& frame);
    /// Into whichever target is bound, through Frame's functions. It may be called twice in a frame.
    void (*draw)(Frame& frame);
};

[[nodiscard]] const PassSteps& stepsOf(scene::Pass pass);

/// The bound one, to a pass's background.
void clearTarget(const Frame& frame, const PassSteps& steps);

/// Resolves and scales the picture onto the surface, which it leaves bound.
void presentPicture(Frame& frame, const Surface& surface);

/// The last part of the scene pass: marks on the ground, the ghost, outlines and the bounds that culling uses.
void drawOverlays(Frame& frame);

} // namespace steading::render
