// Questions about the town's rank, what it has opened, and the standing of its households.
#pragma once

#include "game/world/world.h"

namespace steading {

/// Null if the rules have no rank of that level, and likewise the next.
const RankRule* rankAt(const Rules& rules, int level);
const StandingRule* standingAt(const Rules& rules, int level);

inline const RankRule* rankOf(const World& world)
{
    return rankAt(*world.rules, world.state.town.progress.rank);
}

/// Whether it has this rank or a higher one. Every town has none.
inline bool hasRank(const World& world, RankKind rank)
{
    return !rank || (*world.rules)[rank].level <= world.state.town.progress.rank;
}

/// Whether the town has earned the right to order it.
inline bool isOpen(const World& world, BuildingKind kind)
{
    const BuildingRule& rule = (*world.rules)[kind];
    return hasRank(world, rule.rank) && (rule.opens.empty() || world.state.town.progress.opened[kind]);
}

/// The level of their household's standing; the lowest for a lodger or someone with no home.
inline int standingLevelOf(const World& world, const Citizen& citizen)
{
    return citizen.home ? std::max(world.derived.tallies[citizen.home.index()].level, 1) : 1;
}

/// The highest level that a household can have in such a home.
inline int levelOfHome(const Rules& rules, const BuildingRule& home)
{
    return home.standing ? rules[home.standing].level : 1;
}

/// Of this level or a higher one.
int householdsFrom(const World& world, int level);

/// What the town's renown gains in a year, before any of it fades.
int yearlyRenown(const World& world);

} // namespace steading
