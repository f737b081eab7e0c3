#include "game/base/overloaded.h"
#include "game/sim/commands/commands.h"
#include "game/world/citizen_queries.h"
#include "game/world/queries.h"

namespace steading {
namespace {

using namespace orders;
using Inverse = std::optional<Command>;

/// A lone site vanishes at once, so it has to be placed again; anything else has only been condemned.
Inverse undoDemolish(const World& world, Area area)
{
    const Building* site = nullptr;
    for (const Cell cell : area) {
        const Building* building = buildingAt(world, cell);
        if (building && (building->tier > 0 || (site && site != building)))
            return Reprieve{area};
        site = building ? building : site;
    }
    if (!site)
        return Reprieve{area};
    const Cell size = (*world.rules)[site->kind].dragged() ? Cell::at(site->area.width(), site->area.height()) : Cell{};
    return Build{site->kind, site->area.min, site->facing, size};
}

} // namespace

std::optional<Command> inverseOf(const World& world, const Command& command)
{
    const Result<OrderPlan, Refusal> plan = check(world, command);
    if (!plan)
        return std::nullopt;
    const Town& town = world.state.town;
    const auto at = [&](Cell cell) -> const Building& { return *buildingAt(world, cell); };
    return std::visit(
        Overloaded{[&](const Build&) -> Inverse { return Demolish{plan->area}; },
                   [&](const LayRoad& o) -> Inverse { return CancelRoad{o.kind, o.from, o.to}; },
                   [&](const CancelRoad& o) -> Inverse { return LayRoad{o.kind, o.from, o.to}; },
                   [&](const Clear& o) -> Inverse { return Spare{o.area, o.what}; },
                   [&](const Spare& o) -> Inverse { return Clear{o.area, o.what}; },
                   [&](const Demolish&) -> Inverse { return undoDemolish(world, plan->area); },
                   [&](const Reprieve& o) -> Inverse { return Demolish{o.area}; },
                   [&](const Prioritise& o) -> Inverse {
                       return Prioritise{o.area, o.priority == Priority::Urgent ? Priority::Normal : Priority::Urgent};
                   },
                   [&](const SetWorkers& o) -> Inverse { return SetWorkers{o.profession, town.workers[o.profession]}; },
                   [&](const SetPosts& o) -> Inverse { return SetPosts{o.building, at(o.building).posts}; },
                   [&](const SetPaused& o) -> Inverse { return SetPaused{o.building, at(o.building).paused}; },
                   [&](const SetRecipe& o) -> Inverse { return SetRecipe{o.building, at(o.building).recipe}; },
                   [&](const SetCrop& o) -> Inverse { return SetCrop{o.building, at(o.building).farm.chosenCrop}; },
                   [&](const SetLivestock& o) -> Inverse {
                       return SetLivestock{o.building, at(o.building).farm.chosenLivestock};
                   },
                   [&](const SetTarget& o) -> Inverse {
                       return SetTarget{o.good, town.policies[o.good].target, town.policies[o.good].basis};
                   },
                   [&](const SetOffer& o) -> Inverse { return SetOffer{o.good, town.policies[o.good].offer}; },
                   [&](const SetStandingOrder& o) -> Inverse {
                       return SetStandingOrder{o.good, town.policies[o.good].buyUpTo};
                   },
                   [&](const AllowDisaster& o) -> Inverse {
                       return AllowDisaster{o.disaster, town.disasters[indexOf(o.disaster)]};
                   },
                   [&](const NameTown&) -> Inverse { return NameTown{world.state.names.front()}; },
                   [&](const NameCitizen& o) -> Inverse {
                       return NameCitizen{
                           o.citizen, nameOf(world, world.state.citizens.rows[static_cast<std::size_t>(o.citizen)])};
                   },
                   [](const auto&) -> Inverse { return std::nullopt; }},
        command);
}

} // namespace steading
