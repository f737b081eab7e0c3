#include "game/reports/town/valley.h"

#include "game/reports/catalogue.h"
#include "game/reports/world_report.h"
#include "game/world/town/valley.h"

#include <algorithm>

namespace steading::reports {
namespace {

protocol::MineralRow mineralRowOf(const World& world, const MineralRule& mineral)
{
    protocol::MineralRow row{infoOf(mineral), mineral.colour};
    for (const Lode& lode : world.state.valley.lodes) {
        if (lode.mineral == world.rules->minerals.kindOf(mineral)) {
            row.lodes.push_back(lode.middle);
        }
    }
    std::ranges::stable_sort(row.lodes, {}, [&](Cell cell) { return walkingDistance(cell, world.state.town.centre); });
    return row;
}

} // namespace

protocol::ValleyReport valleyReport(const World& world)
{
    const Rules& rules = *world.rules;
    const ValleyKind kind = world.state.valley.kind;
    if (!kind) {
        return {};
    }
    protocol::ValleyReport report{infoOf(rules[kind]), world.state.town.centre, rules[kind].levers};
    for (const MineralRule& mineral : rules.minerals) {
        report.minerals.push_back(mineralRowOf(world, mineral));
    }
    std::ranges::stable_partition(report.minerals, [](const protocol::MineralRow& row) { return !row.lodes.empty(); });
    for (const CropRule& rule : rules.crops) {
        const CropKind crop = rules.crops.kindOf(rule);
        report.crops.push_back({infoOf(rule), suitabilityOf(world, crop), world.state.town.seeds[crop].value});
    }
    std::ranges::stable_sort(report.crops, std::greater(), &protocol::CropRow::suitability);
    return report;
}

} // namespace steading::reports

namespace steading::protocol {

ReportMaker<ValleyReport> ValleyReport::maker()
{
    return reports::fromWorld(reports::valleyReport, expensivePace);
}

} // namespace steading::protocol
