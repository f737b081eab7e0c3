// One immutable view of the game, all from one tick. A report that has not changed keeps its
// pointer from frame to frame.
#pragma once

#include "game/protocol/play.h"
#include "game/protocol/subscription.h"

#include <chrono>
#include <cstdint>
#include <memory>

namespace steading::scene {
struct Scene;
}

namespace steading::protocol {

struct Catalogue;
struct GoalsReport;
struct HudReport;
struct OrderPreview;

struct Frame {
    std::uint64_t serial = 0; ///< Rises with every frame, also across rewinds and loads.
    std::chrono::steady_clock::time_point madeAt;
    PlayReport play;
    std::shared_ptr<const OrderPreview> preview; ///< The answer to the PreviewOrder, if there is one.

    // Never null.
    std::shared_ptr<const scene::Scene> scene;
    std::shared_ptr<const Catalogue> catalogue;
    std::shared_ptr<const HudReport> hud;
    std::shared_ptr<const GoalsReport> goals;

    Reports reports; ///< Those that are subscribed to.
};

} // namespace steading::protocol
