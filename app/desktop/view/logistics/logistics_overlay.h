// Drapes cart routes and the borders of districts over the land, for as long as a card or a dock asks about them.
#pragma once

#include "game/protocol/frame.h"
#include "game/scene/viewer/overlay.h"

namespace steading::desktop {

void addLogistics(scene::Overlay& overlay, const protocol::Frame& frame);

} // namespace steading::desktop
