// Why the town lacks something, judged by the buildings that it already has. Advice and the stories of deaths both ask
// this before they speak of building anything.
#pragma once

#include "game/orders/hindrance.h"
#include "game/world/world.h"

namespace steading::advice {

/// The kinds of building that could supply a want, and the goods that are wanted of them.
struct Sources {
    std::vector<BuildingKind> kinds;
    std::vector<GoodKind> goods;
};

/// Food comes only from the land, since a bakery is no cure for a famine.
Sources sourcesOf(const Rules& rules, Use use);
Sources sourcesOf(const Rules& rules, GoodKind good);
Sources sourcesOf(const Rules& rules, Facility facility);
Sources sourcesOfBeds(const Rules& rules);

/// Whether its workers get food from the land, as opposed to making one food from another.
bool producesFoodFromLand(const Rules& rules, const BuildingRule& rule);

/// Whether the town has any of them, or a site for one.
bool anyStands(const World& world, const Sources& sources);

/// Whether it can be walked to neither from the town's centre nor from any home.
bool isCutOff(const World& world, const Building& building);

/// What holds up one building, if anything does.
std::optional<Hindrance> hindranceOf(const World& world, const Building& building, const std::vector<GoodKind>& wanted);

/// One for each kind and obstacle, in the order of the obstacles. Where a building waits for materials or for room,
/// what holds up the sources of those is listed too.
std::vector<Hindrance> hindrancesTo(const World& world, const Sources& sources);

/// Whether the fault is in where it stands, so that another one elsewhere would help.
bool isOfThePlace(const Hindrance& hindrance);

} // namespace steading::advice
