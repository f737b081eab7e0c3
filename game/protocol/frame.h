// One immutable view of the game, all from one tick. A report that has not changed keeps its
// pointer from frame to frame, and one that nobody watches is null.
#pragma once

#include "game/protocol/play.h"

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>

namespace steading::scene {
struct Scene;
}

namespace steading::protocol {

struct AdviceReport;
struct BucketReport;
struct Catalogue;
struct EntityListReport;
struct GoalsReport;
struct HudReport;
struct InspectorReport;
struct StatisticsReport;
struct TimelineReport;
struct TownReport;

struct Frame {
    std::uint64_t serial = 0; ///< Rises with every frame, also across rewinds and loads.
    std::chrono::steady_clock::time_point madeAt;
    PlayReport play;
    std::optional<OrderPreview> preview; ///< What would become of the PreviewOrder.

    // Never null.
    std::shared_ptr<const scene::Scene> scene;
    std::shared_ptr<const Catalogue> catalogue;
    std::shared_ptr<const HudReport> hud;
    std::shared_ptr<const GoalsReport> goals;

    // As watched.
    std::shared_ptr<const TownReport> town;
    std::shared_ptr<const TimelineReport> timeline;
    std::shared_ptr<const StatisticsReport> statistics;
    std::shared_ptr<const InspectorReport> inspector;
    std::shared_ptr<const EntityListReport> entities;
    std::shared_ptr<const BucketReport> buckets;
    std::shared_ptr<const AdviceReport> advice;
};

} // namespace steading::protocol
