#include "game/world/audit/audit.h"
#include "game/world/queries.h"

#include <fmt/format.h>

namespace steading {

const char* faultOf(Audit& audit, const Feature& feature)
{
    if (!feature.kind || !audit.take(feature.cell, Audit::FeatureLayer))
        return " has no kind, or shares its cell";
    if (!audit.hold(feature.pile) || (feature.kind == audit.rules.pile) != (feature.pile.amount > 0))
        return ".pile does not match its kind";
    return feature.growth > fullGrowth || feature.updated > audit.state.tick ? " has grown too much, or in the future"
                                                                             : nullptr;
}

const char* faultOf(const Audit& audit, const Herd& herd)
{
    const bool sound = herd.kind && herd.heading < neighbourSteps.size() && herd.updated <= audit.state.tick;
    return sound ? nullptr : " has no kind or heading, or was updated in the future";
}

const char* faultOf(Audit& audit, const Roadwork& work)
{
    if (audit.strict && isCliff(audit.rules, audit.state, work.cell) &&
        !(work.kind && audit.rules[work.kind].isEarthwork()))
        return " is on a cliff";
    return audit.take(work.cell, Audit::RoadworkLayer) && (audit.taken[work.cell] & Audit::BuildingLayer) == 0
               ? nullptr
               : " shares its cell";
}

void auditLand(Audit& audit)
{
    // Whoever took it up would be left standing on the cliff.
    for (const Cell cell : audit.state.surface.area())
        if (audit.strict && audit.state.surface[cell].road && isCliff(audit.rules, audit.state, cell))
            audit.fault = "surface has a road on a cliff";
    for (const Levelling& levelling : audit.state.levellings)
        if (levelling.area.empty())
            audit.fault = "levellings has one with no area";
    // Those of free slots too, which the next citizens take over.
    for (std::size_t slot = 0; slot < audit.state.routes.size(); ++slot)
        if (audit.state.routes[slot].count > audit.state.routes[slot].runs.size())
            audit.fault = fmt::format("routes[{}].count is more than it can hold", slot);
}

} // namespace steading
