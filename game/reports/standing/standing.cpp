// Makes the report of the town's households. It walks every home.
#include "game/protocol/reports/standing.h"

#include "game/reports/world_report.h"
#include "game/sim/systems/homes/households.h"
#include "game/world/queries.h"
#include "game/world/town/progress.h"

namespace steading::reports {
namespace {

void count(protocol::StandingReport& report, const World& world, BuildingId home)
{
    const Household household = world.state.buildingParts.household.valueOf(home);
    const WantSet own = standingAt(*world.rules, household.level)->allWants;
    const Ascent ascent = ascentOf(world, home);
    protocol::StandingRow& row = report.standings.at(household.level - 1U);
    ++row.households;
    // A household that could rise only since its last review has not yet looked at what that would take.
    row.rising += (ascent == Ascent::Rising || ascent == Ascent::Rebuilding) && household.monthsMet > 0 ? 1 : 0;
    row.falling += household.level > 1 && !(household.unmet & own).empty() ? 1 : 0;
    for (protocol::WantTally& tally : report.wants) {
        // What the stores can spare is not fetched until the rest can be had too, so it is not what holds them back.
        if (household.unmet.has(tally.want) && (own.has(tally.want) || !storesCanSpare(world, home, tally.want))) {
            const bool mayFall = own.has(tally.want);
            ++(mayFall ? tally.lacking : tally.heldBack);
            // One that may fall for it is the better example.
            if (!tally.example || (mayFall && tally.lacking == 1)) {
                tally.example = home;
                tally.exampleAt = world.state.buildings[home].door;
            }
        }
    }
}

protocol::StandingReport standingReportOf(const World& world)
{
    const Rules& rules = *world.rules;
    protocol::StandingReport report;
    for (const StandingKind kind : rules.standingLadder) {
        report.standings.push_back({kind});
        if (hasRank(world, rules[kind].rank) || householdsFrom(world, rules[kind].level) > 0) {
            for (const WantKind want : rules[kind].wants) {
                report.wants.push_back(
                    {.want = want, .yearlyUse = yearlyUse(world, want), .stored = storedFor(world, rules[want])});
            }
        }
    }
    for (const Building& building : world.state.buildings) {
        if (const BuildingId id = world.state.buildings.idOf(building); tallyOf(world, id).level > 0) {
            count(report, world, id);
        }
    }
    return report;
}

} // namespace
} // namespace steading::reports

namespace steading::protocol {

ReportMaker<StandingReport> StandingReport::maker()
{
    return reports::fromWorld(reports::standingReportOf, expensivePace);
}

} // namespace steading::protocol
