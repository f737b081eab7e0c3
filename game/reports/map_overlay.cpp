#include "game/reports/map_overlay.h"

#include "game/reports/standing/surroundings.h"
#include "game/reports/walking_time.h"
#include "game/reports/world_report.h"
#include "game/sim/systems/buildings/fire.h"
#include "game/sim/systems/homes/households.h"
#include "game/world/citizen_queries.h"
#include "game/world/edit/worked_land.h"
#include "game/world/hardships/flood.h"
#include "game/world/hardships/wear.h"
#include "game/world/queries.h"
#include "game/world/town/progress.h"
#include "game/world/town/valley.h"

namespace steading::reports {
namespace {

using protocol::OverlayReport;

/// Joins each row's neighbours of one value, which leaves few patches. Zero is left bare.
template <class ValueAt>
OverlayReport runsOf(Area area, const ValueAt& valueAt)
{
    OverlayReport report;
    for (const Cell cell : area) {
        const int value = valueAt(cell);
        OverlayReport::Patch* last = report.patches.empty() ? nullptr : &report.patches.back();
        if (last != nullptr && last->value == value && last->area.max + Cell{1, 0} == cell) {
            last->area.max = cell;
        } else if (value != 0) {
            report.patches.push_back({{cell, cell}, value});
        }
    }
    return report;
}

int soilBandAt(const World& world, Cell cell)
{
    constexpr int band = 10;
    return isWater(world.rules->ground.cells[cell].terrain) ? 0 : soilAt(*world.rules, world.state, cell) / band * band;
}

/// All of them, since they are few, and may lie far from what the camera sees.
OverlayReport lodesOf(const World& world)
{
    const Rules& rules = *world.rules;
    OverlayReport report;
    for (const Lode& lode : world.state.valley.lodes) {
        const auto colourAt = [&](Cell cell) {
            return lode.mineral && liesOn(rules, lode, cell) ? static_cast<int>(rules[lode.mineral].colour) : 0;
        };
        std::ranges::copy(
            runsOf(Area::around(lode.middle, rules.valley.lodeRadius).within(mapArea(world)), colourAt).patches,
            std::back_inserter(report.patches));
    }
    return report;
}

OverlayReport routesIn(const World& world, Area area)
{
    OverlayReport report;
    std::vector<CitizenId> walkers;
    forEachCitizenNear(world, area, [&](CitizenId id) {
        if (const Citizen& citizen = world.state.citizens[id];
            isWalking(citizen) && area.contains(presentCell(world, citizen))) {
            walkers.push_back(id);
        }
    });
    std::ranges::sort(walkers);
    for (const CitizenId id : walkers) {
        report.lines.push_back(routeOf(world, world.state.citizens[id]));
    }
    return report;
}

std::optional<Cell> placeOfClaim(const State& state, const Claim& claim)
{
    if (const Feature* feature = state.features.find(claim.target.as<Feature>())) {
        return feature->cell;
    }
    if (const Roadwork* work = state.roadworks.find(claim.target.as<Roadwork>())) {
        return work->cell;
    }
    if (const Herd* herd = state.herds.find(claim.target.as<Herd>())) {
        return herd->cell;
    }
    const Building* building = state.buildings.find(claim.building());
    return building != nullptr ? std::optional(building->door) : std::nullopt;
}

/// A line from each citizen to what they hold, which is marked by the kind of claim.
OverlayReport claimsIn(const World& world, Area area)
{
    OverlayReport report;
    for (const Claim& claim : world.state.claims) {
        const Citizen* citizen = world.state.citizens.find(claim.citizen);
        const std::optional<Cell> place = placeOfClaim(world.state, claim);
        if (citizen != nullptr && place && area.contains(*place)) {
            report.lines.push_back({presentCell(world, *citizen), *place});
            report.patches.push_back({{*place, *place}, static_cast<int>(indexOf(claim.kind))});
        }
    }
    return report;
}

OverlayReport reachesIn(const World& world, Area area)
{
    OverlayReport report;
    for (const Building& building : world.state.buildings) {
        const int radius = (*world.rules)[building.kind].radius;
        if (radius > 0 && area.grown(radius).contains(building.door)) {
            report.reaches.push_back({building.area, radius});
        }
    }
    return report;
}

/// With a margin, so that it shows round the walls.
void addPatchUnder(OverlayReport& report, const Building& building, int value)
{
    const Footprint patch = building.footprint.grown(1);
    if (patch.angle.isRight()) {
        report.patches.push_back({patch.bounds(), value});
        return;
    }
    for (int y = patch.bounds().min.y; y <= patch.bounds().max.y; ++y) {
        if (const Area row = patch.row(y); !row.empty()) {
            report.patches.push_back({row, value});
        }
    }
}

OverlayReport happinessIn(const World& world, Area area)
{
    OverlayReport report;
    buildingsIn(world, BuildingRole::Home).forEachIn(area, [&](BuildingId home) {
        const std::vector<CitizenId>& residents = tallyOf(world, home).residents;
        int total = 0;
        for (const CitizenId id : residents) {
            total += world.state.citizens[id].happiness;
        }
        if (!residents.empty()) {
            addPatchUnder(report, world.state.buildings[home], total / static_cast<int>(residents.size()));
        }
    });
    return report;
}

std::optional<protocol::HomeMark> markOf(const World& world, BuildingId home)
{
    using enum protocol::HomeMark;
    const Household household = world.state.buildingParts.household.valueOf(home);
    if (household.level > 1 && !(household.unmet & standingAt(*world.rules, household.level)->allWants).empty()) {
        return Falling;
    }
    const Ascent ascent = ascentOf(world, home);
    if (ascent == Ascent::Held) {
        return Held;
    }
    return ascent == Ascent::Wanting ? std::optional(Wanting) : std::nullopt;
}

OverlayReport standingIn(const World& world, Area area)
{
    OverlayReport report;
    buildingsIn(world, BuildingRole::Home).forEachIn(area, [&](BuildingId home) {
        const int level = tallyOf(world, home).level;
        if (level == 0) {
            return;
        }
        const Building& building = world.state.buildings[home];
        addPatchUnder(report, building, static_cast<int>(protocol::HomeMark::FirstStanding) + level - 1);
        if (const std::optional<protocol::HomeMark> mark = markOf(world, home)) {
            report.patches.push_back({Area::around(building.door, 1), static_cast<int>(*mark)});
        }
    });
    return report;
}

OverlayReport walkingTimesIn(const World& world, Area area, EntityRef selected)
{
    const Pool<Building>& buildings = world.state.buildings;
    std::vector<Cell> starts;
    if (const Building* from =
            selected.kind == EntityKind::Building ? buildings.find(selected.id<Building>()) : nullptr) {
        starts.push_back(from->door);
    } else {
        buildingsIn(world, BuildingRole::Store).forEachIn(mapArea(world), [&](BuildingId id) {
            starts.push_back(buildings[id].door);
        });
    }
    const WalkingTimes times(world, starts, area);
    return runsOf(area, [&](Cell cell) { return times.bandAt(cell); });
}

/// The land within reach of a well, and whether each building that can burn has water to be put out with.
OverlayReport fireCoverIn(const World& world, Area area)
{
    using protocol::FireCover;
    const Pool<Building>& buildings = world.state.buildings;
    std::vector<Cell> wells;
    buildingsIn(world, BuildingRole::Service)
        .forEachIn(area.grown(fireAlarmReach).within(mapArea(world)), [&](BuildingId id) {
            if ((*world.rules)[buildings[id].kind].provides == Facility::Water) {
                wells.push_back(buildings[id].door);
            }
        });
    const auto nearAWell = [&](Cell cell) {
        return std::ranges::any_of(wells, [&](Cell well) {
            return walkingDistance(cell, well) <= fireAlarmReach * 10 &&
                   (!passable(world, cell) || connected(world, cell, well));
        });
    };
    OverlayReport report = runsOf(area, [&](Cell cell) {
        return !isWater(world.rules->ground.cells[cell].terrain) && nearAWell(cell)
                   ? static_cast<int>(FireCover::NearAWell)
                   : 0;
    });
    for (const Building& building : buildings) {
        if ((*world.rules)[building.kind].flammability > 0 && area.contains(building.door)) {
            const bool covered = nearAWell(building.door) || standsByWater(world, building);
            addPatchUnder(report, building, static_cast<int>(covered ? FireCover::Covered : FireCover::Uncovered));
        }
    }
    return report;
}

OverlayReport floodRiskIn(const World& world, Area area)
{
    constexpr int band = 10;
    const Flood flood = fearedFlood(world);
    return runsOf(area, [&](Cell cell) {
        const bool dry = !isWater(world.rules->ground.cells[cell].terrain);
        return dry ? (flood.depthAt(world, cell) + band - 1) / band * band : 0;
    });
}

OverlayReport wearIn(const World& world, Area area)
{
    OverlayReport report;
    for (const BuildingId id : world.state.buildingParts.upkeep.owners) {
        if (const Building& building = world.state.buildings[id]; building.inUse() && area.contains(building.door)) {
            addPatchUnder(report, building, wearOf(world, id));
        }
    }
    return report;
}

OverlayReport surroundingsIn(const World& world, Sense sense, Area area)
{
    constexpr int band = protocol::surroundingsBand;
    const Grid<int> field = fieldOf(world, sense, area);
    return runsOf(area, [&](Cell cell) {
        const int points = isWater(world.rules->ground.cells[cell].terrain) ? 0 : field[cell - area.min];
        return std::min((points + band - 1) / band * band, protocol::mostSurroundingsShown);
    });
}

} // namespace

protocol::OverlayReport overlayOf(const World& world, protocol::MapOverlay overlay, Area area, EntityRef selected)
{
    area = area.within(mapArea(world));
    using enum protocol::MapOverlay;
    switch (overlay) {
    case None:
        break;
    case WorkRadius:
        return reachesIn(world, area);
    case WalkingTime:
        return walkingTimesIn(world, area, selected);
    case FireCover:
        return fireCoverIn(world, area);
    case Flood:
        return floodRiskIn(world, area);
    case Wear:
        return wearIn(world, area);
    case Beauty:
        return surroundingsIn(world, Sense::Beauty, area);
    case Smoke:
        return surroundingsIn(world, Sense::Smoke, area);
    case Stench:
        return surroundingsIn(world, Sense::Stench, area);
    case Noise:
        return surroundingsIn(world, Sense::Noise, area);
    case Soil:
        return runsOf(area, [&](Cell cell) { return soilBandAt(world, cell); });
    case Lodes:
        return lodesOf(world);
    case Happiness:
        return happinessIn(world, area);
    case Standing:
        return standingIn(world, area);
    case Routes:
        return routesIn(world, area);
    case Regions:
        return runsOf(area, [&](Cell cell) { return static_cast<int>(world.derived.router->region(cell)); });
    case Claims:
        return claimsIn(world, area);
    }
    return {};
}

} // namespace steading::reports

namespace steading::protocol {

ReportMaker<OverlayReport> OverlayReport::maker(const Parameters& parameters)
{
    // Routes follow the walkers, and cost only as much as those in the area.
    constexpr Pace unhurried{.interval = expensivePace.interval, .afterEveryOrder = true};
    const auto overlayOf = [parameters](const World& world) {
        return reports::overlayOf(world, parameters.overlay, parameters.area, parameters.selected);
    };
    return reports::fromWorld(overlayOf, parameters.overlay == MapOverlay::Routes ? Pace{} : unhurried);
}

} // namespace steading::protocol
