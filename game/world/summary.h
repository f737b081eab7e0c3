// The town in figures. It walks every citizen and building, so it is for reports and not for the tick.
#pragma once

#include "game/world/citizen_queries.h"

namespace steading {

/// Goods held and made are in `Town::accounts`, and births and deaths in `Town::census`.
struct TownSummary {
    int population = 0;
    int adults = 0;
    int homeless = 0;
    int ill = 0;
    int entities = 0; ///< Citizens, buildings, features and herds.
    int meanHealth = 0;
    int meanHappiness = 0;
    std::array<int, enumSize<LifeStage>> stages{};
    std::array<int, enumSize<Activity>> activity{}; ///< Of adults.
    std::vector<int> finishedBuildings;             ///< By kind.
};

TownSummary summarise(const World& world);

} // namespace steading
