// Beauty and nuisance, for a home's card and for the overlays.
#pragma once

#include "game/base/containers/grid.h"
#include "game/protocol/reports/surroundings.h"

#include <optional>

namespace steading {
struct World;
}

namespace steading::reports {

/// Nothing for what is not a family's home, or under rules that have neither.
[[nodiscard]] std::optional<protocol::SurroundingsCard> surroundingsCardOf(const World& world, BuildingId home);

/// The points of one sense at each cell of an area of the map, from its least corner. They are those that
/// `surroundingsAt` gives, at a cost that follows the sources and not the cells times the sources.
[[nodiscard]] Grid<int> fieldOf(const World& world, Sense sense, Area area);

} // namespace steading::reports
