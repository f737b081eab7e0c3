// What the player can hold.
#pragma once

#include "game/base/geometry/footprint.h"
#include "game/orders/names.h"
#include "game/orders/shaping.h"
#include "game/protocol/placing/blueprint.h"

#include <memory>
#include <optional>
#include <variant>

namespace steading::desktop {

/// Each is dragged over a rectangle.
enum class AreaTool : std::uint8_t { Demolish, Prioritise, Release, Copy };

struct MoveTool {
    std::optional<Footprint> building; ///< None until one has been picked up.

    bool operator==(const MoveTool&) const = default;
};

struct TunnelTool {
    bool operator==(const TunnelTool&) const = default;
};

struct DistrictBrush {
    int number = 0;

    bool operator==(const DistrictBrush&) const = default;
};

using BlueprintTool = std::shared_ptr<const protocol::Blueprint>;

/// An empty hand selects.
using Tool = std::variant<std::monostate, BuildingKind, RoadKind, Clearable, AreaTool, Shaping, MoveTool, TunnelTool,
                          DistrictBrush, BlueprintTool>;

} // namespace steading::desktop
