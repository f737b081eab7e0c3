#include "game/reports/placing/blueprints.h"

#include "game/sim/orders/frontage.h"
#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/roads/roadworks.h"
#include "game/world/queries.h"
#include "game/world/streets.h"

#include <algorithm>
#include <iterator>
#include <set>
#include <span>

namespace steading::reports {
namespace {

using protocol::Blueprint;

static_assert(Blueprint::mostPieces == orders::mostInAGroup);

/// What it has or is to have, unless that is a bridge or no road at all.
RoadKind pavingAt(const World& world, Cell cell)
{
    if (!hasRoad(world, cell))
        return {};
    const Roadwork* work = roadworkAt(world, cell);
    const RoadKind kind = work && work->kind ? work->kind : world.state.surface[cell].road;
    return (*world.rules)[kind].sort == RoadSort::Paving && !(*world.rules)[kind].bridge ? kind : RoadKind{};
}

/// Each run of it that is paved and in the area.
void addRunsOf(const World& world, const Curve& curve, const Footprint& area, std::vector<orders::LayCurve>& roads)
{
    const std::vector<Cell> cells = cellsOf(curve);
    const auto counts = [&](Cell cell) { return area.covers(cell) && pavingAt(world, cell); };
    for (auto first = std::ranges::find_if(cells, counts); first != cells.end();) {
        const auto end = std::find_if_not(first, cells.end(), counts);
        const Cell middle = *(first + (end - first) / 2);
        const Curve part{*first, curve.isStraight() ? *first : middle, *(end - 1)};
        roads.push_back({pavingAt(world, middle), end - first == std::ssize(cells) ? curve : part});
        first = std::find_if(end, cells.end(), counts);
    }
}

/// Roads that follow no curve are copied as their runs along each axis.
void addRunFrom(const World& world, Cell first, Cell step, const Footprint& area, std::vector<orders::LayCurve>& roads)
{
    const RoadKind kind = pavingAt(world, first);
    const auto counts = [&](Cell cell) {
        return area.covers(cell) && pavingAt(world, cell) == kind && !curveAt(world, cell);
    };
    Cell last = first;
    while (!counts(first - step) && counts(last + step))
        last = last + step;
    if (last != first)
        roads.push_back({kind, Curve::straight(first, last)});
}

Cell middleOfAll(const std::vector<const Building*>& buildings, const std::vector<orders::LayCurve>& roads)
{
    std::vector<Cell> cells;
    for (const Building* building : buildings)
        cells.insert(cells.end(), {building->area.min, building->area.max});
    for (const orders::LayCurve& road : roads)
        cells.insert(cells.end(), {road.curve.from, road.curve.through, road.curve.to});
    const auto [west, east] = std::ranges::minmax(cells, {}, &Cell::x);
    const auto [north, south] = std::ranges::minmax(cells, {}, &Cell::y);
    return Cell::at((west.x + east.x + 1) / 2, (north.y + south.y + 1) / 2);
}

/// At a new angle the cells fall differently, so that a building may claim one of its neighbour's or of its street's,
/// or shut one in. A shift of part of a cell mends that.
orders::Build eased(const World& world, BuildingKind kind, const Footprint& wanted, const std::set<Cell>& street,
                    Assumed& assumed)
{
    const auto shifted = [&](Cell step, int by) {
        return buildAt(*world.rules, kind, wanted.pointAt({step.x * by, step.y * by}), wanted.angle, wanted.size);
    };
    const auto isOnTheStreet = [&](const Footprint& footprint) {
        for (const Cell cell : footprint.cells())
            if (street.contains(cell))
                return true;
        return false;
    };
    for (int by = 0; by < Point::perCell; by += Point::perCell / 4) {
        for (const Cell step : std::span(neighbourSteps).first(by == 0 ? 1 : neighbourSteps.size())) {
            const Result<Placement, Refusal> place = checkSite(world, shifted(step, by), assumed);
            if (place && !isOnTheStreet(place->footprint)) {
                assumed.placed.push_back({kind, *place});
                return shifted(step, by);
            }
        }
    }
    return shifted({}, 0);
}

} // namespace

std::vector<const Building*> buildingsToCopy(const World& world, const Footprint& area)
{
    std::vector<const Building*> buildings;
    for (const Cell cell : area.cells())
        if (const Building* building = buildingAt(world, cell);
            building && building->footprint.middleCell() == cell && (*world.rules)[building->kind].buildable)
            buildings.push_back(building);
    return buildings;
}

std::vector<orders::LayCurve> roadsToCopy(const World& world, const Footprint& area)
{
    std::vector<orders::LayCurve> roads;
    std::vector<const Curve*> seen;
    for (const Cell cell : area.cells()) {
        if (!pavingAt(world, cell))
            continue;
        if (const Curve* curve = curveAt(world, cell); !curve) {
            addRunFrom(world, cell, {1, 0}, area, roads);
            addRunFrom(world, cell, {0, 1}, area, roads);
        } else if (std::ranges::count(seen, curve) == 0) {
            seen.push_back(curve);
            addRunsOf(world, *curve, area, roads);
        }
    }
    return roads;
}

Result<Blueprint, Refusal> blueprintOf(const World& world, const Footprint& area)
{
    if (std::max(area.size.x, area.size.y) > Blueprint::longestSide)
        return Refusal{Message{"a blueprint can be at most %1 cells across", Blueprint::longestSide},
                       area.middleCell()};
    const std::vector<const Building*> buildings = buildingsToCopy(world, area);
    const std::vector<orders::LayCurve> roads = roadsToCopy(world, area);
    const std::size_t pieces = buildings.size() + roads.size();
    if (pieces == 0)
        return Refusal{refusals::nothingThere, area.middleCell()};
    if (pieces > Blueprint::mostPieces)
        return Refusal{Message{"that is %1 buildings and stretches of road, and a blueprint can hold %2", pieces,
                               Blueprint::mostPieces},
                       area.middleCell()};

    const Cell middle = middleOfAll(buildings, roads);
    const auto placeOf = [&](Point point) {
        return Point{point.x - middle.x * Point::perCell, point.y - middle.y * Point::perCell};
    };
    Blueprint blueprint;
    for (const Building* building : buildings) {
        const auto& [point, size, angle] = building->footprint;
        blueprint.buildings.push_back({(*world.rules)[building->kind].key, placeOf(point), size, angle});
    }
    for (const orders::LayCurve& road : roads)
        blueprint.roads.push_back({(*world.rules)[road.kind].key, placeOf(Point::centreOf(road.curve.from)),
                                   placeOf(Point::centreOf(road.curve.through)),
                                   placeOf(Point::centreOf(road.curve.to))});
    return blueprint;
}

Stamped stamp(const World& world, const Blueprint& blueprint, Cell middle, Angle angle, bool planned)
{
    const Rules& rules = *world.rules;
    Assumed assumed;
    const auto pointOf = [&](Point place) {
        const Point way = turned(place, angle);
        return Point{middle.x * Point::perCell + way.x, middle.y * Point::perCell + way.y};
    };
    Stamped stamped;
    const auto lacks = [&](const std::string& key) {
        if (std::ranges::count(stamped.lacking, key) == 0)
            stamped.lacking.push_back(key);
    };
    std::set<Cell> street;
    for (const Blueprint::Road& piece : blueprint.roads) {
        const Curve curve{pointOf(piece.from).cell(), pointOf(piece.through).cell(), pointOf(piece.to).cell()};
        if (const RoadKind kind = rules.roads.find(piece.kind)) {
            stamped.group.roads.push_back({kind, curve, planned});
            std::ranges::copy(cellsOf(curve), std::inserter(street, street.end()));
        } else {
            lacks(piece.kind);
        }
    }
    for (const Blueprint::Building& piece : blueprint.buildings) {
        if (const BuildingKind kind = rules.buildings.find(piece.kind)) {
            const Cell size = rules[kind].dragged() ? piece.size : Cell{};
            stamped.group.buildings.push_back(
                eased(world, kind, {pointOf(piece.middle), size, piece.angle + angle}, street, assumed));
            stamped.group.buildings.back().planned = planned;
        } else {
            lacks(piece.kind);
        }
    }
    return stamped;
}

} // namespace steading::reports
