#include "game/sim/orders/siting.h"

#include "game/sim/systems/buildings/roadworks.h"
#include "game/world/edit/worked_land.h"
#include "game/world/queries.h"
#include "game/world/town/progress.h"
#include "game/world/town/valley.h"

namespace steading {
namespace {

/// How far round a new building people may be made to walk.
constexpr int longestDetour = 16;
/// How far behind a building the ground must have risen.
constexpr int hillsideDepth = 4;

/// The step out of the door.
constexpr std::array<Cell, enumSize<Facing>> outwards{{{0, 1}, {-1, 0}, {0, -1}, {1, 0}}};

Cell scaled(Cell step, int by)
{
    return Cell::at(step.x * by, step.y * by);
}

/// The line of cells that lies `by` cells behind a building.
Area behind(Area area, Facing facing, int by)
{
    const Cell out = outwards[indexOf(facing)];
    const Area back{Cell::at(out.x < 0 ? area.max.x : area.min.x, out.y < 0 ? area.max.y : area.min.y),
                    Cell::at(out.x > 0 ? area.min.x : area.max.x, out.y > 0 ? area.min.y : area.max.y)};
    return {back.min - scaled(out, by), back.max - scaled(out, by)};
}

/// Sites count as the buildings that they will be, and condemned bridges as gone.
bool staysOpen(const World& world, Cell cell)
{
    const Building* building = buildingAt(world, cell);
    return passable(world, cell) && !isCondemnedBridge(world, cell) &&
           !(building && (*world.rules)[building->kind].solid);
}

/// Whether the open cells round an area would stop being joined to each other close by. While every building passes
/// this, no placement can wall anyone in.
bool wouldCutOff(const World& world, Area area)
{
    const Area ring = area.grown(1);
    std::vector<Cell> sides;
    bool whole = true;
    for (const Cell cell : ring) {
        if (area.contains(cell))
            continue;
        const bool corner =
            (cell.x == ring.min.x || cell.x == ring.max.x) && (cell.y == ring.min.y || cell.y == ring.max.y);
        if (!staysOpen(world, cell))
            whole = false;
        else if (!corner)
            sides.push_back(cell);
    }
    if (whole || sides.empty())
        return false;

    const Area window = area.grown(longestDetour);
    auto seen = Grid<std::uint8_t>::filled(window.width(), window.height());
    std::vector<Cell> frontier{sides.front()};
    seen[sides.front() - window.min] = 1;
    while (!frontier.empty()) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        for (const Cell step : outwards)
            if (const Cell next = cell + step; window.contains(next) && !area.contains(next) &&
                                               staysOpen(world, next) && std::exchange(seen[next - window.min], 1) == 0)
                frontier.push_back(next);
    }
    return std::ranges::any_of(sides, [&](Cell cell) { return seen[cell - window.min] == 0; });
}

std::optional<Refusal> faultOfCells(const World& world, Area area, Siting siting)
{
    for (const Cell cell : area) {
        const Occupants& here = occupantsOf(world, cell);
        const Terrain terrain = world.rules->ground.cells[cell].terrain;
        if (here.building)
            return Refusal{refusals::occupied, cell};
        if ((isWater(terrain) && siting != Siting::Span) || isCliff(world, cell))
            return Refusal{isWater(terrain) ? refusals::onWater : refusals::tooSteep, cell};
        if (here.roadwork || world.state.surface[cell].road)
            return Refusal{refusals::onRoad, cell};
        if (here.doors > 0)
            return Refusal{refusals::blocksDoor, cell};
    }
    return std::nullopt;
}

bool isTooSteep(const World& world, const BuildingRule& rule, Area area)
{
    Height lowest = heightAt(world, area.min);
    Height highest = lowest;
    for (const Cell corner : Area{area.min, area.max + Cell{1, 1}}) {
        lowest = std::min(lowest, heightAt(world, corner));
        highest = std::max(highest, heightAt(world, corner));
    }
    const int percent = world.rules->town.steepestSite * (rule.siting == Siting::Anywhere ? 1 : 2);
    return (highest - lowest) * 100 > percent * std::max({area.width(), area.height(), 4}) * heightPerCell;
}

/// Whether a span has the river under its middle, about as much water under either half, and both ends on land no
/// higher than its deck.
bool crossesTheRiver(const World& world, Area area, Facing facing)
{
    constexpr int abutment = 2;
    constexpr int mostLean = 3;
    constexpr Height highestBank = heightPerCell;
    const int length = outwards[indexOf(facing)].x == 0 ? area.height() : area.width();
    const auto row = [&](int fromFarEnd) { return behind(area, facing, -fromFarEnd); };
    const auto terrainAt = [&](Cell cell) { return world.rules->ground.cells[cell].terrain; };
    const auto isBank = [&](Area line) {
        for (const Cell cell : line)
            if (!onMap(world, cell) || isWater(terrainAt(cell)) || heightAt(world, cell) > highestBank)
                return false;
        return true;
    };
    if (terrainAt(row(length / 2).centre()) != Terrain::River)
        return false;
    int lean = 0;
    for (int in = 0; in < length / 2; ++in)
        lean += int{isWater(terrainAt(row(in).centre()))} - int{isWater(terrainAt(row(length - 1 - in).centre()))};
    if (std::abs(lean) > mostLean)
        return false;
    for (int in = -1; in < abutment; ++in)
        if (!isBank(row(in)) || !isBank(row(length - 1 - in)))
            return false;
    return passable(world, row(-1).centre());
}

std::optional<MessageKey> faultOfSurroundings(const World& world, Siting siting, const Footprint& site, Facing facing)
{
    if (siting == Siting::Anywhere)
        return std::nullopt;
    if (siting == Siting::Span)
        return crossesTheRiver(world, site.area, facing) ? std::nullopt : std::optional(refusals::needsBanks);
    if (siting == Siting::Hillside) {
        const Cell uphill = behind(site.area, facing, hillsideDepth).centre();
        const bool rises =
            onMap(world, uphill) && heightAt(world, uphill) - heightAt(world, site.door) >= heightPerCell * 2 / 3;
        return rises ? std::nullopt : std::optional(refusals::needsHillside);
    }
    const Area line = behind(site.area, facing, 2);
    int wet = 0;
    for (const Cell cell : line.within(mapArea(world))) {
        const Terrain terrain = world.rules->ground.cells[cell].terrain;
        wet += siting == Siting::River ? terrain == Terrain::River : isWater(terrain);
    }
    return wet * 2 >= line.cellCount()
               ? std::nullopt
               : std::optional(siting == Siting::River ? refusals::needsRiver : refusals::needsShore);
}

/// North is -y, as on the minimap.
Message bearingOf(Cell way)
{
    constexpr std::array names{MessageKey{"east"},       MessageKey{"south-east"}, MessageKey{"south"},
                               MessageKey{"south-west"}, MessageKey{"west"},       MessageKey{"north-west"},
                               MessageKey{"north"},      MessageKey{"north-east"}};
    const auto signOf = [](int along, int across) {
        return 2 * std::abs(along) < std::abs(across) ? 0 : along < 0 ? -1 : 1;
    };
    const Cell step = Cell::at(signOf(way.x, way.y), signOf(way.y, way.x));
    return names.at(static_cast<std::size_t>(std::ranges::find(neighbourSteps, step) - neighbourSteps.begin()));
}

std::optional<Refusal> faultOfLode(const World& world, MineralKind mineral, Cell middle)
{
    const Lode* lode = mineral ? nearestLode(world, mineral, middle) : nullptr;
    if (!lode || liesOn(*world.rules, *lode, middle))
        return std::nullopt;
    return Refusal{Message{"it must stand on its lode; the nearest lies %1 cells to the %2",
                           walkingDistance(middle, lode->middle) / 10, bearingOf(lode->middle - middle)},
                   middle};
}

Message whatOpens(const World& world, const BuildingRule& rule)
{
    if (!hasRank(world, rule.rank))
        return Message{"the town must first reach this rank: %1", Message::name((*world.rules)[rule.rank].name)};
    std::vector<Message> bounds;
    for (const Condition& condition : rule.opens) {
        if (condition.least)
            bounds.push_back(Message{"%1, at least %2", Message::name(condition.name), *condition.least});
        if (condition.most)
            bounds.push_back(Message{"%1, at most %2", Message::name(condition.name), *condition.most});
    }
    return Message{"the town must first have this: %1", Message::joined(bounds, "; ")};
}

} // namespace

std::optional<Message> faultOfKind(const World& world, BuildingKind kind, Cell size)
{
    if (!world.rules->buildings.contains(kind))
        return refusals::unknownKind;
    const BuildingRule& rule = (*world.rules)[kind];
    if (!rule.buildable)
        return refusals::notBuildable;
    if (!valleyAllows(world, kind))
        return refusals::noLode;
    if (!isOpen(world, kind))
        return whatOpens(world, rule);
    if (size != Cell{} && !Area{rule.minSize, rule.maxSize}.contains(size))
        return refusals::badSize;
    return rule.unique && !buildingsOf(world, kind).empty() ? std::optional<Message>(refusals::onlyOne) : std::nullopt;
}

Footprint footprintOf(const Rules& rules, const orders::Build& order)
{
    const BuildingRule& rule = rules[order.kind];
    const Cell out = outwards[indexOf(order.facing) % outwards.size()];
    const Cell usual = out.x == 0 ? rule.size : Cell{rule.size.y, rule.size.x};
    const Cell size = rule.dragged() && order.size != Cell{} ? order.size : usual;
    const Area area{order.corner, order.corner + size - Cell{1, 1}};
    // The middle of the front. Where two cells share the middle, the one that turns with the building.
    const Cell middle = area.min + Cell::at((size.x - (out.y < 0)) / 2, (size.y - (out.x > 0)) / 2);
    const Area ring = area.grown(1);
    return {area, Cell::at(out.x > 0   ? ring.max.x
                           : out.x < 0 ? ring.min.x
                                       : middle.x,
                           out.y > 0   ? ring.max.y
                           : out.y < 0 ? ring.min.y
                                       : middle.y)};
}

Result<Footprint, Refusal> checkSite(const World& world, const orders::Build& order)
{
    if (indexOf(order.facing) >= enumSize<Facing>)
        return Refusal{refusals::badAmount, order.corner};
    if (const std::optional<Message> fault = faultOfKind(world, order.kind, order.size))
        return Refusal{*fault, order.corner};
    const BuildingRule& rule = (*world.rules)[order.kind];
    const Footprint site = footprintOf(*world.rules, order);
    if (!onMap(world, order.corner) || !onMap(world, site.area.max) || !onMap(world, site.door))
        return Refusal{refusals::offMap, order.corner};
    if (const std::optional<Refusal> fault = faultOfLode(world, rule.lode, site.area.centre()))
        return *fault;
    if (const std::optional<Refusal> fault = faultOfCells(world, site.area, rule.siting))
        return *fault;
    if (const std::optional<MessageKey> fault = faultOfSurroundings(world, rule.siting, site, order.facing))
        return Refusal{*fault, behind(site.area, order.facing, 1).centre()};
    if (rule.deposit > 0 && depositLeft(world.state, rule, site.area) == 0)
        return Refusal{refusals::workedOut, site.area.centre()};
    if (rule.siting != Siting::Span && isTooSteep(world, rule, site.area))
        return Refusal{refusals::tooSteep, site.area.centre()};
    if (!passable(world, site.door) || occupantsOf(world, site.door).building ||
        isWater(world.rules->ground.cells[site.door].terrain))
        return Refusal{refusals::doorBlocked, site.door};
    if (rule.solid && wouldCutOff(world, site.area))
        return Refusal{refusals::cutsOff, site.area.centre()};
    return site;
}

std::optional<Message> faultOfUpgrade(const World& world, const Building& building)
{
    const BuildingRule& old = (*world.rules)[building.kind];
    const BuildingRule& better = (*world.rules)[old.upgrade];
    if (old.siting == Siting::Span && better.siting != Siting::Span)
        return refusals::onWater;
    // The only one of its kind may be rebuilt as the same.
    if (const std::optional<Message> fault = faultOfKind(world, old.upgrade, {});
        fault && (*fault != refusals::onlyOne || old.upgrade != building.kind))
        return fault;
    if (better.solid && !old.solid && wouldCutOff(world, building.area))
        return refusals::cutsOff;
    if (faultOfLode(world, better.lode, building.area.centre()))
        return MessageKey{"it does not stand on the lode that it would need"};
    // The ground has been levelled since the site was checked, so it is checked again only for another siting.
    if (better.siting == old.siting)
        return std::nullopt;
    if (const std::optional<MessageKey> fault =
            faultOfSurroundings(world, better.siting, {building.area, building.door}, building.facing))
        return fault;
    return isTooSteep(world, better, building.area) ? std::optional(refusals::tooSteep) : std::nullopt;
}

BuildingKind upgradeOf(const World& world, const Building& building)
{
    const BuildingKind better = (*world.rules)[building.kind].upgrade;
    return better && !faultOfUpgrade(world, building) ? better : BuildingKind{};
}

int reachOf(const SiteChange& change, const BuildingRule& rule)
{
    if (change.effect == SiteChange::Effect::Freeing && rule.solid)
        return longestDetour;
    // A levelling also moves the corners that it shares with the cells beside it.
    return 1 + (rule.siting == Siting::Hillside ? hillsideDepth : 0);
}

std::vector<Cell> roadLine(Cell from, Cell to)
{
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t down = std::abs(to.y - from.y);
    std::vector<Cell> cells{from};
    for (std::int64_t x = 0, y = 0; x < across || y < down;) {
        const bool sideways = (2 * x + 1) * down < (2 * y + 1) * across;
        ++(sideways ? x : y);
        cells.push_back(cells.back() +
                        (sideways ? Cell::at(to.x > from.x ? 1 : -1, 0) : Cell::at(0, to.y > from.y ? 1 : -1)));
    }
    return cells;
}

} // namespace steading
