// The developer's view of one pass. The frame is drawn, timed and counted as ever. Then that pass is drawn a second
// time into a target of its own, which takes the picture's place.
#pragma once

#include "game/render/passes/frame.h"

namespace steading::render {

/// After the last pass, if the settings' inspection is active.
void inspectPass(Frame& frame);

} // namespace steading::render
