#include "game/world/summary.h"

namespace steading {

TownSummary summarise(const World& world)
{
    const State& state = world.state;
    TownSummary summary;
    summary.population = static_cast<int>(state.citizens.size());
    summary.entities =
        static_cast<int>(state.citizens.size() + state.buildings.size() + state.features.size() + state.herds.size());
    for (const Citizen& citizen : state.citizens) {
        ++summary.stages[indexOf(citizen.stage)];
        summary.homeless += !citizen.home;
        summary.ill += citizen.illness > 0;
        summary.meanHealth += citizen.health;
        summary.meanHappiness += citizen.happiness;
        if (ofWorkingAge(citizen)) {
            ++summary.adults;
            ++summary.activity[indexOf(activityOf(*world.rules, citizen))];
        }
    }
    summary.meanHealth /= std::max(summary.population, 1);
    summary.meanHappiness /= std::max(summary.population, 1);
    summary.finishedBuildings.resize(world.rules->buildings.size());
    for (const Building& building : state.buildings)
        summary.finishedBuildings[building.kind.index()] += building.stage == Stage::Finished;
    return summary;
}

} // namespace steading
