// Recording what an order does to sites, buildings, roadworks and marks, and keeping that record's ids current.
#pragma once

#include "game/sim/commands/reversal.h"

#include <map>

namespace steading {

LandChange changeOf(const LandBefore& before, const World& after);

/// From the ids of what an order removed to those that it has since it was put back.
struct Renewals {
    std::map<BuildingId, BuildingId> buildings;
    std::map<RoadworkId, RoadworkId> roadworks;
};
Renewals renewalsOf(const LandChange& undone, const World& now);

void renew(SettingChange& change, const Renewals& renewals);
void renew(LandChange& change, const Renewals& renewals);

} // namespace steading
