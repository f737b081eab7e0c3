// Which reports frames should carry. A hidden panel watches nothing, and so costs nothing.
#pragma once

#include "game/base/cell.h"
#include "game/scene/entity_ref.h"

#include <cstdint>

namespace steading::protocol {

enum class MapOverlay : std::uint8_t {
    None,
    WorkRadius,
    WalkingTime, ///< From the building of `Watch::card`, or else from the nearest store.
    Soil,
    Happiness,
    FireCover,
    Routes,
    Regions,
    Claims,
};

struct Watch {
    bool timeline = false;
    bool statistics = false;
    bool inspector = false;
    bool entities = false;
    bool buckets = false;
    bool advice = false;

    /// The town's report, which holds whichever of the parts below are asked for.
    bool town = false;
    bool ledger = false;
    bool people = false;
    EntityRef card;
    MapOverlay overlay = MapOverlay::None;
    Area overlayArea; ///< Round what the camera sees, so that the cost does not follow the size of the map.

    bool operator==(const Watch&) const = default;
};

} // namespace steading::protocol
