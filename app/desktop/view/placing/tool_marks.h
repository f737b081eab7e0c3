// What the tools draw on the land: ghosts, the line of a road, what must be cleared, a dragged area and the grid.
#pragma once

#include "game/protocol/frame.h"
#include "game/protocol/placing/order_preview.h"
#include "game/scene/viewer/overlay.h"

namespace steading::desktop {

class Hand;

/// Whether it is refused, for more than that the tool has not yet met anything to work on.
[[nodiscard]] bool isAtFault(const protocol::OrderPreview& preview);

void addPreview(scene::Overlay& overlay, const protocol::OrderPreview& preview, const protocol::Frame& frame);

/// Of an order that the player is not holding, so its area is drawn too.
void addSuggestion(scene::Overlay& overlay, const protocol::OrderPreview& preview, const protocol::Frame& frame);

/// What follows the pointer without waiting for the game. Only its colour comes from the last answer.
void addHand(scene::Overlay& overlay, const Hand& hand, bool atFault);

} // namespace steading::desktop
