// Questions about the land and the buildings. None changes anything.
#pragma once

#include "game/world/world.h"

namespace steading {

/// The one way to read the height of the ground, at a corner of the cells.
inline Height heightAt(const World& world, Cell corner)
{
    return world.derived.heights[corner];
}

inline Area mapArea(const World& world)
{
    return world.state.surface.area();
}
/// A reach that leaves nothing on the map out of a search.
inline int acrossTheMap(const World& world)
{
    return 2 * mapArea(world).width();
}

inline bool onMap(const World& world, Cell cell)
{
    return world.state.surface.contains(cell);
}
inline bool passable(const World& world, Cell cell)
{
    return onMap(world, cell) && world.derived.router->cost(cell) != 0;
}
inline bool connected(const World& world, Cell a, Cell b)
{
    return world.derived.router->connected(a, b);
}
/// Of two cells that are connected: whether they still will be when the condemned bridges are down. From a cell on
/// such a bridge, everything counts.
inline bool staysConnected(const World& world, Cell from, Cell to)
{
    const std::optional<path::Router>& router = world.derived.routerWithoutCondemned;
    return !router || router->cost(from) == 0 || router->connected(from, to);
}
inline const Occupants& occupantsOf(const World& world, Cell cell)
{
    return world.derived.occupants[cell];
}
inline const BuildingTally& tallyOf(const World& world, BuildingId id)
{
    return world.derived.tallies[id.index()];
}
inline const PlaceIndex<Building>& buildingsIn(const World& world, BuildingRole role)
{
    return world.derived.buildings[indexOf(role)];
}
inline bool hasRole(const World& world, BuildingId id, BuildingRole role)
{
    return (tallyOf(world, id).roles >> indexOf(role) & 1U) != 0;
}
inline const IndexByGood<Building>& boardOf(const World& world, Board board)
{
    return world.derived.boards[indexOf(board)];
}
inline const PlaceIndex<Building>& buildingsOf(const World& world, ServiceKind service)
{
    return world.derived.services[service.index()];
}
/// Visits the index of each service that provides a facility.
template <class Visit>
void forEachProvider(const World& world, Facility facility, const Visit& visit)
{
    for (const ServiceRule& service : world.rules->services)
        if (service.provides == facility)
            visit(buildingsOf(world, world.rules->services.kindOf(service)));
}
inline const std::vector<BuildingId>& buildingsOf(const World& world, BuildingKind kind)
{
    return world.derived.buildingsOfKind[kind.index()];
}
inline const std::vector<CitizenId>& workersOf(const World& world, ProfessionKind kind)
{
    return world.derived.workers[kind.index()];
}
inline int population(const World& world)
{
    return static_cast<int>(world.state.citizens.size());
}

/// Null off the map, or where there is none. Ground that a building is to be moved to counts as its own.
const Building* buildingAt(const World& world, Cell cell);

/// Null unless it is being moved.
inline const Relocation* destinationOf(const World& world, BuildingId id)
{
    return world.state.buildingParts.move.find(id);
}

/// Whether a building only holds the cell, to be moved there.
bool isHeldForMove(const World& world, Cell cell);

/// Whether people must walk round it.
bool blocksTheWay(const Rules& rules, const Building& building);

/// One that no earthwork has opened.
bool isCliff(const Rules& rules, const State& state, Cell cell);
inline bool isCliff(const World& world, Cell cell)
{
    return isCliff(*world.rules, world.state, cell);
}

constexpr std::uint8_t openGroundCost = 10;

/// What the route search pays to enter a cell with no building on it; zero if it cannot.
std::uint8_t openStepCost(const Rules& rules, const State& state, Cell cell);

/// What the route search pays to enter each cell.
Grid<std::uint8_t> stepCosts(const Rules& rules, const State& state);

/// The cell that can be walked on nearest to `cell`, if there is one within `reach`.
std::optional<Cell> nearestPassable(const World& world, Cell cell, int reach);

/// The first cell of the map that `accepts`, in square rings of growing size around `centre`.
template <class Accepts>
std::optional<Cell> searchOutwards(const World& world, Cell centre, int reach, const Accepts& accepts)
{
    for (int ring = 0; ring <= reach; ++ring) {
        for (int dy = -ring; dy <= ring; ++dy) {
            for (int dx = -ring; dx <= ring; dx += dy == -ring || dy == ring ? 1 : 2 * ring) {
                const Cell cell = centre + Cell::at(dx, dy);
                if (onMap(world, cell) && accepts(cell))
                    return cell;
            }
        }
    }
    return std::nullopt;
}

inline const Stock& stockOf(const World& world, BuildingId id)
{
    return world.state.buildingParts.stock[id.index()];
}
inline const Stock& stockOf(const World& world, const Building& building)
{
    return stockOf(world, world.state.buildings.idOf(building));
}

/// That of a building which is no farm has nothing sown and no animals.
inline Farm farmOf(const World& world, const Building& building)
{
    return world.state.buildingParts.farm.valueOf(world.state.buildings.idOf(building));
}

/// In its stock, and not claimed.
inline int available(const World& world, BuildingId id, GoodKind good)
{
    const int held = stockOf(world, id)[good];
    return held == 0 ? 0 : held - tallyOf(world, id).claimed[good];
}

/// By weight; zero unless it is a store.
int capacityOf(const Rules& rules, const Building& building);

/// Whether it has a hearth, and fuel or embers in it.
bool isHeated(const World& world, const Building& building);

/// The most workers that it can take.
int mostPosts(const Rules& rules, const Building& building);

/// Ticks of builders' work that its present tier or course takes to raise, or the whole to pull down.
Ticks workToRaise(const Rules& rules, const Building& building);
Ticks workToDemolish(const Rules& rules, const Building& building);
/// None for a site, or for a plot that took no work to lay out and is no store.
Ticks workToMove(const Rules& rules, const Building& building);

/// Whether a quarry or a mine has given all that it has.
bool isWorkedOut(const World& world, const Building& building);

/// The most animals that a pasture feeds.
int grazingLimit(const World& world, const Building& pasture);

/// In all stores together, of every good with this use.
int storedFor(const World& world, Use use);

/// How long the food in the stores would last.
inline int monthsOfFood(const World& world)
{
    return static_cast<int>(std::int64_t{storedFor(world, Use::Food)} * monthsPerYear /
                            std::max(population(world) * world.rules->body.foodPerYear, 1));
}

/// Whether it is food or fuel, and the town is low on that.
inline bool isShortOf(const World& world, GoodKind good)
{
    const Use use = (*world.rules)[good].use;
    return (use == Use::Food && world.state.town.foodLow) || (use == Use::Fuel && world.state.town.fuelLow);
}

/// The stock at which making more of a good stops.
std::int64_t targetOf(const World& world, GoodKind good);
bool targetMet(const World& world, GoodKind good);

/// How many posts a trade's finished buildings offer.
int postsOf(const World& world, ProfessionKind profession);

/// Whether anyone in the town works in a trade whose buildings provide this.
bool anyoneServes(const World& world, Facility facility);

/// How much of a good a building is short of, less what is on its way: a site's materials, a workplace's supplies, or
/// a dock's goods on offer.
int shortfall(const World& world, BuildingId id, Goods wanted);

/// Where the merchant's boat is at a tick near the present, unless it is away.
std::optional<Point> boatPosition(const World& world, Tick tick);

Point positionOf(const Herd& herd, Tick tick);

} // namespace steading
