// Questions about buildings that rise in stages, and about what any site takes. None changes anything.
#pragma once

#include "game/world/world.h"

#include <span>

namespace steading {

/// The stage that a site is at or waits for. Null if its tiers are alike, or it is finished.
const StageRule* presentStageOf(const Rules& rules, const Building& building);

/// Of its present stage, counted from zero.
std::size_t presentCourseOf(const World& world, const Building& site);

/// What a site takes before it can be raised further: the cost of a tier, or of a great work's present course. Nothing
/// while a stage waits.
std::span<const Goods> materialsOf(const World& world, const Building& site);
int materialOf(const World& world, const Building& site, GoodKind good);

/// All that has been built into it so far.
std::vector<Goods> materialsUsedIn(const World& world, const Building& building);

/// Whether a whole tier or course of it stands.
bool anyOfItStands(const World& world, const Building& building);

/// Whether a site is seen to only when all others have been: a great work that the player has not made urgent.
inline bool yieldsToOthers(const Rules& rules, const Building& site)
{
    return rules[site.kind].hasStages() && site.priority == Priority::Normal && !site.condemned &&
           site.stage != Stage::Clearing;
}

/// How much of a good such a site leaves in the stores for homes, workshops and other sites.
int reserveFromGreatWorks(const World& world, GoodKind good);

/// The tick before which a site's present course cannot have set. Zero if its tiers are alike.
Tick courseSetsAt(const World& world, const Building& site);

/// Calls `visit(building)` for each building that rises in stages, finished or not.
template <class Visit>
void forEachGreatWork(const World& world, const Visit& visit)
{
    for (const BuildingRule& rule : world.rules->buildings)
        if (rule.hasStages())
            for (const BuildingId id : world.derived.buildingsOfKind[world.rules->buildings.kindOf(rule).index()])
                visit(world.state.buildings[id]);
}

} // namespace steading
