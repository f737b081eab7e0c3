#include "game/sim/systems/buildings/groundwork.h"

#include "game/sim/systems/nature/plants.h"
#include "game/world/edit/places.h"
#include "game/world/queries.h"

namespace steading {
namespace {

bool isOpenAllRound(const World& world, const Footprint& footprint)
{
    for (const Cell cell : footprint.bounds().grown(1))
        if (!passable(world, cell))
            return false;
    return true;
}

/// The sites of houses are left out, since whoever stands on one leaves it by its door.
std::vector<Cell> openSidesOf(const World& world, BuildingId id, const Footprint& footprint)
{
    std::vector<Cell> sides;
    for (const Cell cell : footprint.cells()) {
        for (const Cell step : sideSteps) {
            const Cell side = cell + step;
            const Building* other = buildingAt(world, side);
            const bool isSite = other && world.state.buildings.idOf(*other) != id &&
                                (*world.rules)[other->kind].isRoofed() && !isHeldForMove(world, side);
            if (passable(world, side) && !isSite)
                sides.push_back(side);
        }
    }
    return sides;
}

/// A pavement or a garden lies flat, while a hedge or a tree follows the land.
bool isBroadOrnament(const BuildingRule& rule)
{
    return rule.isOrnament() && std::min(rule.size.x, rule.size.y) >= 3;
}

void setCosts(World& world, const Footprint& footprint, bool blocked)
{
    for (const Cell cell : footprint.cells())
        world.derived.router->setCost(cell, blocked ? 0 : openStepCost(*world.rules, world.state, cell));
}

} // namespace

Height floorFor(const World& world, const Footprint& footprint)
{
    constexpr int freeboard = heightPerCell / 8;
    const Area bounds = footprint.bounds();
    int sum = 0;
    int corners = 0;
    for (int y = bounds.min.y; y <= bounds.max.y + 1; ++y) {
        for (const Cell corner : footprint.cornerRow(y)) {
            sum += heightAt(world, corner);
            ++corners;
        }
    }
    return static_cast<Height>(
        std::max(sum / corners, waterLevelAt(world.rules->ground, footprint.middleCell()) + freeboard));
}

void prepareGround(World& world, const Building& building)
{
    for (const Cell cell : building.footprint.cells()) {
        world.state.surface[cell].wear = 0;
        if (const FeatureId feature = occupantsOf(world, cell).feature)
            uproot(world, feature);
    }
    if (const BuildingRule& rule = (*world.rules)[building.kind];
        rule.isRoofed() || rule.isStore() || isBroadOrnament(rule))
        levelGround(world, building.footprint, building.floor);
}

void keepWithinReach(World& world, BuildingId id)
{
    const Building& wall = world.state.buildings[id];
    if (const BuildingRule& rule = (*world.rules)[wall.kind]; !rule.isOrnament() || !rule.solid)
        return;
    std::vector<Cell> sides = openSidesOf(world, id, wall.footprint);
    std::erase_if(sides, [&](Cell side) { return wall.footprint.covers(side); });
    if (!sides.empty() && std::ranges::count(sides, wall.door) == 0)
        setDoor(world, id, sides.front());
}

bool closesTheOnlyWay(World& world, const Building& building, const Footprint& footprint, Cell door)
{
    if (!(*world.rules)[building.kind].solid || isOpenAllRound(world, footprint))
        return false;
    const bool blocks = blocksTheWay(*world.rules, building);
    if (blocks)
        setCosts(world, building.footprint, false);
    setCosts(world, footprint, true);
    const std::vector<Cell> sides = openSidesOf(world, world.state.buildings.idOf(building), footprint);
    // Whoever stands on the footprint is put out at the door.
    const Cell from = passable(world, door) || sides.empty() ? door : sides.front();
    const bool closes = std::ranges::any_of(sides, [&](Cell cell) { return !connected(world, from, cell); });
    setCosts(world, footprint, false);
    if (blocks)
        setCosts(world, building.footprint, true);
    return closes;
}

} // namespace steading
