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

const Feature* clearable(const World& world, Cell cell, Clearable what)
{
    const Occupants& here = occupantsOf(world, cell);
    const Feature* feature = world.state.features.find(here.feature);
    if (!feature || here.building || here.roadwork)
        return nullptr;
    const FeatureClass type = (*world.rules)[feature->kind].type;
    const auto is = [&](FeatureClass sort, Clearable name) {
        return type == sort && (what == name || what == Clearable::All);
    };
    return is(FeatureClass::Tree, Clearable::Trees) || is(FeatureClass::Stone, Clearable::Stone) ||
                   is(FeatureClass::Iron, Clearable::Iron)
               ? feature
               : nullptr;
}

void markInTheWay(World& world, Cell cell, bool marked)
{
    if (!needsClearing(world, cell))
        return;
    const FeatureId id = occupantsOf(world, cell).feature;
    if (!marked)
        interruptHolder(world, world.derived.featureClaims[id.index()]);
    setMark(world, id, marked ? ClearMark::Urgent : ClearMark::None);
}

void markInTheWay(World& world, const Footprint& footprint, bool marked)
{
    for (const Cell cell : footprint.cells())
        markInTheWay(world, cell, marked);
}

} // namespace steading
