// A tiny made-up scene with one of everything that has a shader of its own. Drivers finish compiling a shader only when
// it first draws, which in play would be a hitch.
#pragma once

#include "game/render/renderer.h"
#include "game/scene/scene.h"

namespace steading::render {

struct Rehearsal {
    Rehearsal(std::shared_ptr<const scene::ModelLibrary> models, scene::Quality quality);

    scene::Scene scene;
    Shot shot;
};

} // namespace steading::render
