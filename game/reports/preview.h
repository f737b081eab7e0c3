// What would become of an order. The ghost shows this, so it never disagrees with the order itself.
#pragma once

#include "game/protocol/placing/order_preview.h"

namespace steading {
struct World;
}

namespace steading::reports {

protocol::OrderPreview previewOf(const World& world, const Command& command);

} // namespace steading::reports
