#include "game/sim/systems/buildings/clearing.h"

#include "game/sim/jobs/job.h"
#include "game/world/edit/places.h"
#include "game/world/queries.h"

namespace steading {

bool needsClearing(const World& world, Cell cell)
{
    const Feature* feature = world.state.features.find(occupantsOf(world, cell).feature);
    if (!feature)
        return false;
    const FeatureClass type = (*world.rules)[feature->kind].type;
    return type == FeatureClass::Tree || type == FeatureClass::Stone || type == FeatureClass::Iron ||
           feature->pile.amount > 0;
}

void markInTheWay(World& world, Cell cell, bool marked)
{
    if (!needsClearing(world, cell))
        return;
    const FeatureId id = occupantsOf(world, cell).feature;
    if (!marked)
        interruptHolder(world, world.derived.featureClaims[id.index()]);
    setMark(world, id, marked ? Mark::Urgent : Mark::None);
}

} // namespace steading
