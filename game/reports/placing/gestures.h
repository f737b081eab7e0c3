// Answers the gestures of the window's tools.
#pragma once

#include "game/protocol/placing/order_preview.h"

namespace steading {
struct World;
}

namespace steading::reports {

/// The order in the answer is the one that was previewed, so a click can never disagree with its ghost.
protocol::OrderPreview answerTo(const World& world, std::shared_ptr<const protocol::Gesture> gesture);

} // namespace steading::reports
