#include "game/world/audit/audit.h"
#include "game/world/edit/worked_land.h"
#include "game/world/queries.h"

namespace steading {
namespace {

const char* faultOfStock(Audit& audit, const Building& building)
{
    const std::uint32_t slot = audit.state.buildings.idOf(building).index();
    std::int64_t& weight = audit.weights[slot];
    GoodKind last;
    for (const auto& [good, amount] : audit.state.buildingParts.stock[slot]) {
        if (!good || amount == 0 || (last && good <= last))
            return ".stock is not a list of goods in their order";
        last = good;
        audit.held[good] += amount;
        weight += std::int64_t{amount} * audit.rules[good].weight;
    }
    return audit.strict && building.stage == Stage::Raising && weight > 0
               ? ".stock holds goods while it is being raised"
               : nullptr;
}

bool liesOnTheMap(const Audit& audit, const Footprint& footprint)
{
    return footprint.isWellFormed() && footprint.bounds().within(audit.state.surface.area()) == footprint.bounds();
}

bool takeGround(Audit& audit, const Building& building, Cell cell)
{
    const BuildingRule& rule = audit.rules[building.kind];
    const bool sharesRoads = rule.siting == Siting::Span || (rule.isOrnament() && !rule.solid);
    return audit.take(cell, Audit::BuildingLayer) && (sharesRoads || !audit.state.surface[cell].road);
}

const char* faultOfPlace(Audit& audit, const Building& building)
{
    const Footprint& footprint = building.footprint;
    if (!liesOnTheMap(audit, footprint) || footprint.bounds() != building.area)
        return ".footprint is out of range, or its bounds are not its area";
    if (audit.rules[building.kind].solid && footprint.covers(building.door))
        return " has its door inside it";
    if (audit.strict && std::max(footprint.size.x, footprint.size.y) > longestBuildingSide)
        return ".area is larger than any building";
    for (const Cell cell : footprint.cells())
        if (!takeGround(audit, building, cell))
            return ".area overlaps another building or a road";
    return building.planned && (building.stage != Stage::Clearing || building.condemned)
               ? ".planned is set, though work has begun"
               : nullptr;
}

const char* faultOfMove(Audit& audit, const Building& building)
{
    const Relocation* move = audit.state.buildingParts.move.find(audit.state.buildings.idOf(building));
    if (!move)
        return nullptr;
    if (!liesOnTheMap(audit, move->footprint) || move->footprint.size != building.footprint.size ||
        (audit.rules[building.kind].solid && move->footprint.covers(move->door)))
        return ".move is out of range, of another size, or has its door inside it";
    for (const Cell cell : move->footprint.cells())
        if (!building.footprint.covers(cell) && !takeGround(audit, building, cell))
            return ".move overlaps another building or a road";
    return nullptr;
}

} // namespace

const char* faultOf(Audit& audit, const Building& building)
{
    if (!building.kind)
        return " has no kind";
    if (const char* fault = faultOfPlace(audit, building))
        return fault;
    if (const char* fault = faultOfMove(audit, building))
        return fault;
    const Citizen* owner = audit.state.citizens.find(building.owner);
    if (building.owner && (!owner || owner->home != audit.state.buildings.idOf(building)))
        return ".owner does not live there";
    if (const char* fault = faultOfStock(audit, building))
        return fault;
    const BuildingId id = audit.state.buildings.idOf(building);
    const Farm farm = audit.state.buildingParts.farm.valueOf(id);
    if (audit.strict && audit.state.buildingParts.graves.valueOf(id) > building.footprint.cellCount())
        return ".graves are more than it has cells";
    if (std::max({building.fire, building.damage, building.sickness, farm.soil, farm.care}) > 100)
        return " has a percentage above 100";
    if (audit.strict && !matchesLand(audit.rules, audit.state, id))
        return " has soil or batches that are not those of its land";
    if (building.tier > audit.rules[building.kind].tiers || building.updated > audit.state.tick)
        return " has too many tiers, or was updated in the future";
    if (farm.reaped > farm.sown || farm.sown > building.footprint.cellCount() || farm.growth > fullGrowth)
        return ".farm has more reaped than sown, more sown than it has cells, or too much growth";
    if ((!farm.crop && (farm.phase != FarmPhase::Fallow || farm.sown > 0)) || (farm.animals > 0 && !farm.livestock))
        return ".farm has no kind for what it holds";
    return nullptr;
}

} // namespace steading
