#include "game/sim/systems/buildings/construction.h"

#include "game/sim/counters.h"
#include "game/sim/events.h"
#include "game/sim/jobs/job.h"
#include "game/sim/jobs/walking.h"
#include "game/sim/matching/requests.h"
#include "game/sim/systems/buildings/clearing.h"
#include "game/sim/systems/buildings/groundwork.h"
#include "game/sim/systems/buildings/moving.h"
#include "game/sim/systems/homes/rebuilding.h"
#include "game/sim/systems/people/housing.h"
#include "game/sim/systems/people/staffing.h"
#include "game/sim/systems/works/stages.h"
#include "game/world/edit/goods.h"
#include "game/world/edit/indexing.h"
#include "game/world/edit/places.h"
#include "game/world/queries.h"
#include "game/world/town/great_works.h"

namespace steading {
namespace {

constexpr int repairPerStint = 10;

void breakGround(World& world, BuildingId id)
{
    Building& building = world.state.buildings[id];
    const BuildingRule& rule = (*world.rules)[building.kind];
    building.planned = false;
    prepareGround(world, building);
    setStage(world, id, rule.hasStages() ? Stage::Waiting : Stage::Supplying);
    keepWithinReach(world, id);
    if (rule.solid)
        stepAside(world, building.area);
}

void beginRaising(World& world, BuildingId id)
{
    interruptJobsAt(world, id);
    const Building& site = world.state.buildings[id];
    for (const Goods& material : materialsOf(world, site))
        useStock(world, id, material, FlowType::Built);
    if ((*world.rules)[site.kind].hasEnding() && !anyOfItStands(world, site))
        announce(world, EventKind::WorkBegun, id);
    spillStock(world, id);
    setStage(world, id, Stage::Raising);
}

void open(World& world, BuildingId id)
{
    Building& building = world.state.buildings[id];
    const BuildingRule& rule = (*world.rules)[building.kind];
    while (building.tier < rule.tiers)
        completeTier(world, id);
    building.priority = Priority::Normal;
    building.stall = Reason::None;
    building.stallGood = {};
    setStage(world, id, Stage::Finished);
    if (!rule.isOrnament())
        announce(world, EventKind::Built, id);
    if (rule.provides != Facility::Beacon && rule.hasEnding())
        announce(world, EventKind::WorkFinished, id);
    if (rule.provides == Facility::Beacon && !std::exchange(world.state.town.beaconLit, true))
        announce(world, EventKind::BeaconLit, id);
}

void finishRaising(World& world, BuildingId id)
{
    interruptJobsAt(world, id);
    const Building& building = world.state.buildings[id];
    const BuildingRule& rule = (*world.rules)[building.kind];
    if (beginNextCourse(world, id))
        return;
    if (building.tier + 1 >= rule.tiers) {
        open(world, id);
        return;
    }
    completeTier(world, id);
    announce(world, EventKind::TierRaised, id).amount = building.tier;
    setStage(world, id, rule.hasStages() ? Stage::Waiting : Stage::Supplying);
    beginStageOrAnnounceWait(world, id);
}

/// Nobody may be able to get to the far end of a span, so whatever stands there goes when the ground is broken.
bool isClear(const World& world, const Building& site)
{
    const bool spans = (*world.rules)[site.kind].siting == Siting::Span;
    const auto halfway = squaredDistance(site.door, site.area.centre());
    for (const Cell cell : site.footprint.cells())
        if (needsClearing(world, cell) && !(spans && squaredDistance(site.door, cell) > halfway))
            return false;
    return true;
}

/// Whether a site lacks a good, has none on its way, and must leave what there is to others.
bool isHeldBack(const World& world, BuildingId id, GoodKind good)
{
    const Request whole = requestOf(world, Demand::Sites, id, good);
    if (whole.goods.amount <= 0 || tallyOf(world, id).expected[good] > 0)
        return false;
    const bool yields = yieldsToOthers(*world.rules, world.state.buildings[id]);
    const Request request = yields ? requestOf(world, Demand::GreatWorks, id, good) : whole;
    return request.goods.amount <= 0 || rationAt(world, request.place, 0, request).amount == 0;
}

std::pair<Reason, GoodKind> reasonForDelay(const World& world, BuildingId id)
{
    const Building& site = world.state.buildings[id];
    if (site.paused || site.planned)
        return {site.planned ? Reason::Planned : Reason::Paused, {}};
    const bool peopled = buildingsIn(world, BuildingRole::Store)
                             .nearest(site.door, acrossTheMap(world),
                                      [&](BuildingId store) {
                                          return connected(world, site.door, world.state.buildings[store].door);
                                      }) ||
                         connected(world, site.door, world.state.town.centre);
    if (!peopled)
        return {Reason::NoRoute, {}};
    if (const Reason own = delayOfGreatWork(world, site); own != Reason::None)
        return {own, {}};
    if (site.stage == Stage::Raising && !site.condemned && (*world.rules)[site.kind].hasStages())
        return {};
    if (site.condemned || site.stage == Stage::Raising)
        return {workersOf(world, world.rules->builder).empty() ? Reason::NoBuilders : Reason::None, {}};
    if (site.stage == Stage::Clearing)
        return {isClear(world, site) ? Reason::WouldCutOff : Reason::Clearing, {}};
    for (const Goods& material : materialsOf(world, site))
        if (shortfall(world, id, material) > 0 && world.derived.stored[material.good] == 0)
            return {Reason::NoMaterials, material.good};
    for (const Goods& material : materialsOf(world, site))
        if (isHeldBack(world, id, material.good))
            return {Reason::Reserved, material.good};
    return {};
}

void removeWhole(World& world, BuildingId id)
{
    const Building& building = world.state.buildings[id];
    callOffMove(world, id);
    if (building.stage == Stage::Clearing && !building.planned)
        markInTheWay(world, building.footprint, false);
    if (const Farm farm = farmOf(world, building); farm.livestock)
        addSaturating(world.state.town.spareAnimals[farm.livestock], farm.animals, 0xFFFF);
    std::erase(world.state.town.upgrades, id);
    removeBuilding(world, id);
}

BuildingId addSite(World& world, BuildingKind kind, const Placement& place)
{
    const BuildingRule& rule = (*world.rules)[kind];
    Building site{.area = place.area,
                  .door = place.door,
                  .footprint = place.footprint,
                  .floor = floorFor(world, place.footprint),
                  .kind = kind,
                  .planned = true};
    site.ordinal = world.state.town.sitesPlaced++;
    const int usualCells = rule.size.x * rule.size.y;
    const int cells = place.footprint.size.x * place.footprint.size.y;
    site.posts = static_cast<std::uint16_t>(
        std::min(rule.posts * std::max(1, (cells + usualCells / 2) / usualCells), mostPosts(*world.rules, site)));
    return addBuilding(world, site);
}

void stakeOut(World& world, BuildingId id)
{
    Building& site = world.state.buildings[id];
    site.planned = false;
    markInTheWay(world, site.footprint, true);
    reindex(world, id);
}

} // namespace

BuildingId placeSite(World& world, BuildingKind kind, const Placement& place)
{
    const BuildingId id = addSite(world, kind, place);
    stakeOut(world, id);
    if (isClear(world, world.state.buildings[id])) {
        breakGround(world, id);
        beginStageOrAnnounceWait(world, id);
    }
    advanceSite(world, id);
    return id;
}

BuildingId placePlan(World& world, BuildingKind kind, const Placement& place)
{
    const BuildingId id = addSite(world, kind, place);
    advanceSite(world, id);
    return id;
}

void releasePlan(World& world, BuildingId id)
{
    stakeOut(world, id);
    advanceSite(world, id);
}

bool canBecomePlan(const World& world, const Building& building)
{
    return !building.planned && !building.condemned && building.stage != Stage::Raising &&
           goesAtOnce(world, building) && !destinationOf(world, world.state.buildings.idOf(building));
}

void makePlan(World& world, BuildingId id)
{
    vacate(world, id);
    spillStock(world, id);
    Building& building = world.state.buildings[id];
    markInTheWay(world, building.footprint, false);
    building.planned = true;
    building.tier = 0;
    setStage(world, id, Stage::Clearing);
    advanceSite(world, id);
}

BuildingId placeFinished(World& world, BuildingKind kind, const Placement& place)
{
    const BuildingId id = addSite(world, kind, place);
    completeSite(world, id);
    return id;
}

void advanceSite(World& world, BuildingId id)
{
    Building& site = world.state.buildings[id];
    const auto delivered = [&](const Goods& material) { return stockOf(world, id)[material.good] >= material.amount; };
    if (!site.condemned && !site.planned) {
        if (site.stage == Stage::Clearing && isClear(world, site) &&
            !closesTheOnlyWay(world, site, site.footprint, site.door)) {
            breakGround(world, id);
            beginStageOrAnnounceWait(world, id);
        }
        // An edit or a change of rules can leave a site waiting that has no stages, and so no monthly review.
        if (!(*world.rules)[site.kind].hasStages())
            beginStageOrAnnounceWait(world, id);
        if (site.stage == Stage::Supplying && std::ranges::all_of(materialsOf(world, site), delivered))
            beginRaising(world, id);
        if (site.stage == Stage::Raising && site.workDone >= workToRaise(*world.rules, site) &&
            world.state.tick >= courseSetsAt(world, site))
            finishRaising(world, id);
    }
    if (!site.inUse())
        std::tie(site.stall, site.stallGood) = reasonForDelay(world, id);
}

void completeSite(World& world, BuildingId id)
{
    if (world.state.buildings[id].stage == Stage::Finished)
        return;
    interruptJobsAt(world, id);
    if (world.state.buildings[id].stage == Stage::Clearing)
        breakGround(world, id);
    spillStock(world, id);
    open(world, id);
}

int buildersWanted(const Rules& rules, const Building& building)
{
    const Ticks stint = std::max<Ticks>(rules[rules.task.build].duration, 1);
    const auto stints = [&](Ticks work) {
        return static_cast<int>((std::max<Ticks>(work - building.workDone, 1) + stint - 1) / stint);
    };
    const int room = building.footprint.size.x / 2 + building.footprint.size.y / 2;
    if (building.condemned)
        return std::clamp(room, 1, stints(workToDemolish(rules, building)));
    if (const StageRule* stage = presentStageOf(rules, building); stage && building.stage == Stage::Raising)
        return building.workDone < workToRaise(rules, building) ? stage->builders : 0;
    if (building.stage == Stage::Raising)
        return std::clamp(room, 1, stints(workToRaise(rules, building)));
    return building.inUse() && building.damage > 0 ? 1 : 0;
}

void addBuildersWork(World& world, BuildingId id, Ticks work)
{
    Building& building = world.state.buildings[id];
    if (!building.isSite() && building.damage == 0) {
        (hasRole(world, id, BuildingRole::ToMove) ? addMovingWork : addRebuildingWork)(world, id, work);
        return;
    }
    if (!building.isSite()) {
        addSaturating(building.damage, -repairPerStint);
        reindex(world, id);
        return;
    }
    if (building.inUse())
        vacate(world, id);
    building.workDone += static_cast<std::uint32_t>(std::max<Ticks>(work, 1));
    reindex(world, id);
    if (building.condemned && building.workDone >= workToDemolish(*world.rules, building))
        dismantle(world, id);
}

void vacate(World& world, BuildingId id)
{
    interruptJobsAt(world, id);
    evictResidents(world, id);
    dismissAll(world, id);
}

bool goesAtOnce(const World& world, const Building& building)
{
    const BuildingRule& rule = (*world.rules)[building.kind];
    const bool tookNothing = rule.buildWork == 0 && rule.cost.empty() && !rule.solid && rule.buildable;
    if (const bool stands = anyOfItStands(world, building); !stands || !tookNothing || building.condemned)
        return !stands;
    const BuildingId id = world.state.buildings.idOf(building);
    const Farm farm = farmOf(world, building);
    const bool farmed = farm.sown > 0 || farm.animals > 0 || farm.crop;
    return stockOf(world, id).empty() && !farmed && world.state.buildingParts.graves.valueOf(id) == 0;
}

std::vector<Goods> refundOf(const World& world, const Building& building)
{
    std::vector<Goods> refund = materialsUsedIn(world, building);
    for (Goods& goods : refund)
        goods.amount = goods.amount * std::min(world.rules->town.refund, 100) / 100;
    return refund;
}

void dismantle(World& world, BuildingId id)
{
    const Building gone = world.state.buildings[id];
    const std::vector<Goods> refunds = refundOf(world, gone);
    if (gone.stage == Stage::Finished && !(*world.rules)[gone.kind].isOrnament())
        announce(world, EventKind::Demolished, id);
    vacate(world, id);
    spillStock(world, id);
    removeWhole(world, id);
    for (const Goods& refund : refunds) {
        accountOf(world, refund.good).made += refund.amount;
        dropGoods(world, gone.footprint.middleCell(), refund);
    }
}

void raze(World& world, BuildingId id)
{
    vacate(world, id);
    for (const auto& [good, amount] : Stock(stockOf(world, id))) {
        accountOf(world, good).lost += amount;
        changeStock(world, id, good, -amount);
    }
    removeWhole(world, id);
}

} // namespace steading
