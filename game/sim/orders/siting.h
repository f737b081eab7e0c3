// Where buildings and roads may go.
#pragma once

#include "game/orders/commands.h"
#include "game/orders/placement.h"
#include "game/orders/refusal.h"
#include "game/world/world.h"

namespace steading {

/// What a check takes as done, though the world does not show it yet.
struct Assumed {
    struct Placed {
        BuildingKind kind;
        Placement place;
    };

    std::vector<Placed> placed; ///< The earlier members of a group.
    BuildingId lifted;          ///< A building that is being moved, and so is not in its own way.
};

/// Where an order would put a building, legal or not. The kind must be in the rules.
Footprint footprintOf(const Rules& rules, const orders::Build& order);
Placement placementOf(const Rules& rules, const orders::Build& order);
Placement placementOf(const BuildingRule& rule, const Footprint& footprint);

/// What is wrong with an order wherever it is put.
std::optional<Message> faultOfKind(const World& world, BuildingKind kind, Cell size = {});

Result<Placement, Refusal> checkSite(const World& world, const orders::Build& order, const Assumed& assumed = {});

/// All of `checkSite` that is about the place, and not the kind.
Result<Placement, Refusal> checkPlace(const World& world, const BuildingRule& rule, const Footprint& footprint,
                                      const Assumed& assumed);

/// How many cells from a footprint a change can be, and yet make legal a site that was not. Whatever `checkSite` reads
/// must be covered by this, and its edits noted in game/world/edit/site_changes.h.
int reachOf(const SiteChange& change, const BuildingRule& rule);

/// Why a building could not be rebuilt where it stands as the better kind, which it must have.
std::optional<Message> faultOfUpgrade(const World& world, const Building& building);

/// The kind that a building may be rebuilt as, or none.
BuildingKind upgradeOf(const World& world, const Building& building);

/// The legal site nearest to the town's centre that can be walked to. With no `angle`, any will do.
Result<orders::Build, Refusal> nearestSite(const World& world, BuildingKind kind, std::optional<Angle> angle = {},
                                           Cell size = {});

/// The cells of a dragged road: the straightest line in which each shares a side with the last.
std::vector<Cell> roadLine(Cell from, Cell to);

} // namespace steading
