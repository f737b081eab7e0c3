#include "game/reports/town/hardships.h"

#include "game/reports/world_report.h"
#include "game/world/hardships/defences.h"
#include "game/world/hardships/pressure.h"
#include "game/world/hardships/readiness.h"
#include "game/world/hardships/wear.h"
#include "game/world/queries.h"

namespace steading::reports {
namespace {

Levers leversAt(const HardshipRule& rule, int force)
{
    const LeverSource source{&rule, &rule.levers, force};
    Levers levers = rule.levers;
    for (int& moved : levers.general) {
        moved = std::max(source.felt(moved), -100);
    }
    for (auto& pace : levers.paces) {
        pace.percent = std::max(source.felt(pace.percent), -100);
    }
    for (auto& yield : levers.yields) {
        yield.percent = std::max(source.felt(yield.percent), -100);
    }
    return levers;
}

protocol::HardshipToll tollOf(const HardshipRule& rule, const Hardship& hardship, Losses lost)
{
    const bool well = cameThrough(hardship, lost);
    return {.people = static_cast<int>(hardship.people),
            .dead = static_cast<int>(lost.dead),
            .departed = static_cast<int>(lost.departed),
            .buildings = static_cast<int>(lost.buildings),
            .refugees = static_cast<int>(hardship.refugeesTaken),
            .renown = well ? renownFor(rule, hardship) : 0,
            .cameThrough = well};
}

Reason delayOfMending(const World& world, const Building& building, Goods needs)
{
    if (building.paused) {
        return Reason::Paused;
    }
    if (world.derived.stored[needs.good] < needs.amount) {
        return Reason::NoMaterials;
    }
    return workersOf(world, world.rules->builder).empty() ? Reason::NoBuilders : Reason::None;
}

} // namespace

protocol::HardshipReport hardshipReport(const World& world)
{
    using enum protocol::HardshipPhase;
    const Hardship hardship = latestHardship(world);
    if (!hardship.kind) {
        return {};
    }
    const HardshipRule& rule = (*world.rules)[hardship.kind];
    const bool over = hardshipOf(world) == nullptr;
    const std::vector<Precaution> precautions = precautionsOf(world);
    return {.kind = hardship.kind,
            .phase = over ? Over : (hardship.begun ? UnderWay : Foretold),
            .foretold = hardship.foretold,
            .begins = hardship.begins,
            .ends = hardship.ends,
            .strength = hardship.strength,
            .levers = leversAt(rule, forceOnTown(world, rule, hardship.strength)),
            .floods = std::ranges::any_of(rule.blows, [](const Blow& blow) { return blow.mechanism.raisesRiver; }),
            .precautions = precautions,
            .readiness = hardship.begun ? hardship.readiness : readinessOf(precautions),
            .toll = tollOf(rule, hardship, over ? world.state.town.hardships.lostInLast : lossesIn(world, hardship))};
}

std::optional<protocol::UpkeepCard> upkeepCardOf(const World& world, BuildingId id)
{
    const Building& building = world.state.buildings[id];
    const BuildingRule& rule = (*world.rules)[building.kind];
    const int wear = wearOf(world, id);
    const int pace = wearPace(world);
    if (rule.lifeYears == 0 || building.isSite() || (wear == 0 && pace == 0)) {
        return std::nullopt;
    }
    const Goods needs = mendingDue(world, id);
    return protocol::UpkeepCard{.wear = wear,
                                .slowing = rule.posts > 0 ? slowingOf(world, id) : 0,
                                .leaking = rule.fuelUse > 0 || rule.isStore() ? leakingOf(world, id) : 0,
                                .yearsLeft = pace > 0 ? std::max((100 - wear) * rule.lifeYears / pace, 1) : 0,
                                .needs = {needs.good, needs.amount},
                                .delay = needs.good ? delayOfMending(world, building, needs) : Reason::None};
}

} // namespace steading::reports

namespace steading::protocol {

ReportMaker<HardshipReport> HardshipReport::maker()
{
    // It looks at every building, and what it tells of moves by the month.
    return reports::fromWorld(reports::hardshipReport,
                              {.interval = 4 * expensivePace.interval, .afterEveryOrder = true});
}

} // namespace steading::protocol
