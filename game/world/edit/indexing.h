// Puts one row into `Derived`. The edits beside this file and `rebuildDerived` share these, which is why the two agree.
// Each may be called again at any time.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Call after changing a building's stage, owner, priority, fire or damage, or pausing or condemning it.
void reindex(World& world, BuildingId id);
/// Call after changing a feature's mark or growth.
void reindex(World& world, FeatureId id);
void reindex(World& world, RoadworkId id);

/// Adds a roadwork that takes up a bridge to `condemnedBridges` and its router, or takes it off.
void listIfCondemnedBridge(World& world, RoadworkId id, bool present);

/// Adds a claim to the totals, or with a `sign` of -1 takes it off.
void tallyClaim(World& world, ClaimId id, int sign);
/// Adds a change of a building's stock to the totals. The boards learn of it from `postGood`.
void tallyStock(World& world, BuildingId id, GoodKind good, int change);
/// Adds a citizen to the lists of their home, workplace, trade and job, or takes them off.
void list(World& world, CitizenId id, bool present);
/// Adds a citizen to the visitors of the buildings that their job names, or takes them off.
void listJob(World& world, CitizenId id, bool present);

inline CellSet& ripeOfKind(World& world, FeatureKind kind)
{
    return world.derived.ripe[indexOf((*world.rules)[kind].type)];
}

/// Writes a building onto its cells and lists, or takes it off.
void occupy(World& world, BuildingId id, bool present);
void level(Indexes& indexes, const Levelling& levelling);

/// Says that something in the area may look different.
void stamp(World& world, Area area);

template <class Row>
void setListed(std::vector<Id<Row>>& sorted, Id<Row> id, bool present)
{
    const auto at = std::lower_bound(sorted.begin(), sorted.end(), id);
    if (present == (at != sorted.end() && *at == id))
        return;
    if (present)
        sorted.insert(at, id);
    else
        sorted.erase(at);
}

} // namespace steading
