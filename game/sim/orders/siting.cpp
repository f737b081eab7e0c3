#include "game/sim/orders/siting.h"

#include "game/rules/waterways.h"
#include "game/sim/orders/cut_off.h"
#include "game/world/edit/worked_land.h"
#include "game/world/queries.h"
#include "game/world/roads/tunnels.h"
#include "game/world/town/progress.h"
#include "game/world/town/valley.h"

namespace steading {
namespace {

/// How far behind a building the ground must have risen.
constexpr int hillsideDepth = 4;

/// The middle of the line of cells that lies `by` cells behind a building, or the cell so many halves along it.
Cell behind(const Footprint& footprint, int by, int halvesAlong = 0)
{
    constexpr int half = Point::perCell / 2;
    return footprint.cellAt({halvesAlong * half, (1 - footprint.size.y - 2 * by) * half});
}

template <class Accepts>
int countBehind(const World& world, const Footprint& footprint, int by, const Accepts& accepts)
{
    int count = 0;
    for (int halves = 1 - footprint.size.x; halves < footprint.size.x; halves += 2)
        if (const Cell cell = behind(footprint, by, halves); onMap(world, cell) && accepts(cell))
            ++count;
    return count;
}

bool isTaken(const World& world, Cell cell, const Assumed& assumed)
{
    const BuildingId building = occupantsOf(world, cell).building;
    return (building && building != assumed.lifted) ||
           std::ranges::any_of(assumed.placed, [&](const Assumed::Placed& other) {
               return other.place.area.contains(cell) && other.place.footprint.covers(cell);
           });
}

bool isAnothersDoor(const World& world, Cell cell, const Assumed& assumed)
{
    const auto hasDoor = [&](BuildingKind kind) { return !(*world.rules)[kind].isOrnament(); };
    std::uint32_t own = 0;
    if (assumed.lifted && hasDoor(world.state.buildings[assumed.lifted].kind)) {
        const Relocation* move = destinationOf(world, assumed.lifted);
        own = (world.state.buildings[assumed.lifted].door == cell ? 1U : 0U) + (move && move->door == cell ? 1U : 0U);
    }
    return occupantsOf(world, cell).doors > own ||
           std::ranges::any_of(assumed.placed, [&](const Assumed::Placed& other) {
               return other.place.door == cell && hasDoor(other.kind);
           });
}

std::optional<MessageKey> faultOfWay(const World& world, const BuildingRule& rule, Cell cell, const Assumed& assumed)
{
    const Occupants& here = occupantsOf(world, cell);
    if (rule.onRoads && here.roadwork)
        return MessageKey{"it can stand on a road only once the work there is done"};
    if (rule.onRoads)
        return tunnelAt(world.state, cell) ? std::optional(refusals::onRoad) : std::nullopt;
    if (here.roadwork || world.state.surface[cell].road)
        return refusals::onRoad;
    return isAnothersDoor(world, cell, assumed) ? std::optional(refusals::blocksDoor) : std::nullopt;
}

std::optional<Refusal> faultOfCells(const World& world, const Footprint& footprint, const BuildingRule& rule,
                                    const Assumed& assumed)
{
    for (const Cell cell : footprint.cells()) {
        const Terrain terrain = world.rules->ground.cells[cell].terrain;
        if (isTaken(world, cell, assumed))
            return Refusal{refusals::occupied, cell};
        if ((isWater(terrain) && rule.siting != Siting::Span) || isCliff(world, cell))
            return Refusal{isWater(terrain) ? refusals::onWater : refusals::tooSteep, cell};
        if (const std::optional<MessageKey> fault = faultOfWay(world, rule, cell, assumed))
            return Refusal{*fault, cell};
    }
    return std::nullopt;
}

bool canBeDoor(const World& world, Cell cell, const Assumed& assumed)
{
    const Building* there = buildingAt(world, cell);
    const bool isFree = !isTaken(world, cell, assumed) || (there && (*world.rules)[there->kind].onRoads);
    return isFree && openStepCost(*world.rules, world.state, cell) != 0 &&
           !isWater(world.rules->ground.cells[cell].terrain);
}

bool isTooSteep(const World& world, const BuildingRule& rule, const Footprint& footprint)
{
    Height lowest = heightAt(world, footprint.middleCell());
    Height highest = lowest;
    const Area bounds = footprint.bounds();
    for (int y = bounds.min.y; y <= bounds.max.y + 1; ++y) {
        for (const Cell corner : footprint.cornerRow(y)) {
            lowest = std::min(lowest, heightAt(world, corner));
            highest = std::max(highest, heightAt(world, corner));
        }
    }
    const int percent = world.rules->town.steepestSite * (rule.siting == Siting::Anywhere ? 1 : 2);
    return (highest - lowest) * 100 > percent * std::max<int>({footprint.size.x, footprint.size.y, 4}) * heightPerCell;
}

/// Whether a span has the river under its middle, about as much water under either half, and both ends on land no
/// higher than its deck.
bool crossesTheRiver(const World& world, const Footprint& span)
{
    constexpr int abutment = 2;
    constexpr int mostLean = 3;
    constexpr Height highestBank = heightPerCell;
    const int length = span.size.y;
    const auto terrainAt = [&](Cell cell) { return world.rules->ground.cells[cell].terrain; };
    const auto isBank = [&](int fromFarEnd) {
        return span.size.x == countBehind(world, span, -fromFarEnd, [&](Cell cell) {
                   return !isWater(terrainAt(cell)) &&
                          heightAt(world, cell) <= waterLevelAt(world.rules->ground, cell) + highestBank;
               });
    };
    const auto isWet = [&](int fromFarEnd) { return int{isWater(terrainAt(behind(span, -fromFarEnd)))}; };
    if (terrainAt(behind(span, -length / 2)) != Terrain::River)
        return false;
    int lean = 0;
    for (int in = 0; in < length / 2; ++in)
        lean += isWet(in) - isWet(length - 1 - in);
    if (std::abs(lean) > mostLean)
        return false;
    for (int in = -1; in < abutment; ++in)
        if (!isBank(in) || !isBank(length - 1 - in))
            return false;
    return passable(world, behind(span, 1));
}

MessageKey waterThatItNeeds(const BuildingRule& rule)
{
    if (rule.siting == Siting::River)
        return rule.needsBoats() ? refusals::needsRiver : refusals::needsCurrent;
    return rule.siting == Siting::Sea ? refusals::needsSea : refusals::needsShore;
}

std::optional<MessageKey> faultOfSurroundings(const World& world, const BuildingRule& rule, const Footprint& footprint,
                                              Cell door)
{
    const Siting siting = rule.siting;
    if (siting == Siting::Anywhere)
        return std::nullopt;
    if (siting == Siting::Span)
        return crossesTheRiver(world, footprint) ? std::nullopt : std::optional(refusals::needsBanks);
    if (siting == Siting::Hillside) {
        const Cell uphill = behind(footprint, hillsideDepth);
        const bool rises =
            onMap(world, uphill) && heightAt(world, uphill) - heightAt(world, door) >= heightPerCell * 2 / 3;
        return rises ? std::nullopt : std::optional(refusals::needsHillside);
    }
    const int wet =
        countBehind(world, footprint, 2, [&](Cell cell) { return waterSuits(world.rules->ground, rule, cell); });
    // A beach shelves slowly, so a quay on it needs more of the water.
    const int quarters = rule.siting == Siting::Sea ? 3 : 2;
    return wet * 4 >= footprint.size.x * quarters ? std::nullopt : std::optional(waterThatItNeeds(rule));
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
        return rule.siting == Siting::Sea ? refusals::noSea : refusals::noLode;
    if (!isOpen(world, kind))
        return whatOpens(world, rule);
    const Area sizes{rule.minSize, rule.maxSize};
    if (size != Cell{} && !sizes.contains(size) && !sizes.contains({size.y, size.x}))
        return refusals::badSize;
    return rule.unique && !buildingsOf(world, kind).empty() ? std::optional<Message>(refusals::onlyOne) : std::nullopt;
}

Footprint footprintOf(const Rules& rules, const orders::Build& order)
{
    const BuildingRule& rule = rules[order.kind];
    const Cell size = rule.dragged() && order.size != Cell{} ? order.size : rule.size;
    return Footprint::from(order.corner, order.offset, size, order.angle);
}

Placement placementOf(const Rules& rules, const orders::Build& order)
{
    return placementOf(rules[order.kind], footprintOf(rules, order));
}

Placement placementOf(const BuildingRule& rule, const Footprint& footprint)
{
    return {footprint, footprint.bounds(),
            rule.isOrnament() && !rule.solid ? footprint.middleCell() : footprint.door()};
}

Result<Placement, Refusal> checkSite(const World& world, const orders::Build& order, const Assumed& assumed)
{
    if (!isInRange(order.angle, order.offset))
        return Refusal{refusals::badAmount, order.corner};
    if (const std::optional<Message> fault = faultOfKind(world, order.kind, order.size))
        return Refusal{*fault, order.corner};
    const BuildingRule& rule = (*world.rules)[order.kind];
    if (rule.unique && std::ranges::count(assumed.placed, order.kind, &Assumed::Placed::kind) > 0)
        return Refusal{refusals::onlyOne, order.corner};
    if (!onMap(world, order.corner))
        return Refusal{refusals::offMap, order.corner};
    return checkPlace(world, rule, footprintOf(*world.rules, order), assumed);
}

Result<Placement, Refusal> checkPlace(const World& world, const BuildingRule& rule, const Footprint& footprint,
                                      const Assumed& assumed)
{
    const Area bounds = footprint.bounds();
    const Cell middle = footprint.middleCell();
    if (!onMap(world, bounds.min) || !onMap(world, bounds.max))
        return Refusal{refusals::offMap, bounds.min};
    if (const std::optional<Refusal> fault = faultOfLode(world, rule.lode, middle))
        return *fault;
    if (const std::optional<Refusal> fault = faultOfCells(world, footprint, rule, assumed))
        return *fault;
    const Placement place = placementOf(rule, footprint);
    if (!onMap(world, place.door))
        return Refusal{refusals::offMap, bounds.min};
    if (const std::optional<MessageKey> fault = faultOfSurroundings(world, rule, footprint, place.door))
        return Refusal{*fault, behind(footprint, 1)};
    if (rule.deposit > 0 && depositLeft(world.state, rule, footprint) == 0)
        return Refusal{refusals::workedOut, middle};
    if (rule.siting != Siting::Span && isTooSteep(world, rule, footprint))
        return Refusal{refusals::tooSteep, middle};
    if (!rule.isOrnament() && !footprint.covers(place.door) && !canBeDoor(world, place.door, assumed))
        return Refusal{refusals::doorBlocked, place.door};
    if (rule.solid && wouldCutOff(world, footprint, assumed))
        return Refusal{refusals::cutsOff, middle};
    return place;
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
    if (old.onRoads && !better.onRoads)
        return refusals::onRoad;
    if (better.solid && !old.solid && wouldCutOff(world, building.footprint))
        return refusals::cutsOff;
    if (faultOfLode(world, better.lode, building.footprint.middleCell()))
        return MessageKey{"it does not stand on the lode that it would need"};
    // The ground has been levelled since the site was checked, so it is checked again only for another siting.
    if (better.siting == old.siting)
        return std::nullopt;
    if (const std::optional<MessageKey> fault = faultOfSurroundings(world, better, building.footprint, building.door))
        return fault;
    return isTooSteep(world, better, building.footprint) ? std::optional(refusals::tooSteep) : std::nullopt;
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
    return cellsOf(Curve::straight(from, to));
}

} // namespace steading
