// Whether the stores round a workplace, as they are now, account for time that it has lost. Each function gives none
// if they no longer do, so a cure shows at once.
#pragma once

#include "game/protocol/reports/chains.h"
#include "game/world/world.h"

#include <optional>

namespace steading::reports {

/// With its distance from a cell. Empty for no building.
protocol::Landmark landmarkOf(const World& world, BuildingId id, Cell from);

/// For a workplace that has had nowhere to put a good.
std::optional<protocol::Bottleneck> faultOfRoom(const World& world, const Building& workplace, GoodKind good);

/// For one whose workers spend long putting a good away, or fetching it.
std::optional<protocol::Bottleneck> faultOfStoring(const World& world, const Building& workplace, GoodKind good);
std::optional<protocol::Bottleneck> faultOfFetching(const World& world, const Building& workplace, GoodKind good);

/// For one that has waited for an input: if the stores have plenty, and none of it within a walk.
std::optional<protocol::Bottleneck> faultOfReach(const World& world, const Building& workplace, GoodKind good);

} // namespace steading::reports
