#include "game/reports/preview.h"

#include "game/sim/orders/orders.h"
#include "game/sim/orders/siting.h"
#include "game/world/edit/worked_land.h"

namespace steading::reports {
namespace {

void addLand(protocol::OrderPreview& preview, const World& world, const BuildingRule& rule)
{
    if (rule.worksOn == WorksOn::Crops)
        preview.soil = meanSoil(*world.rules, world.state, *preview.footprint);
    if (rule.deposit > 0)
        preview.depositLeft = depositLeft(world.state, rule, *preview.footprint) * 100 / rule.deposit;
}

} // namespace

protocol::OrderPreview previewOf(const World& world, const Command& command)
{
    protocol::OrderPreview preview{.command = command};
    if (auto plan = check(world, command)) {
        preview.area = plan->area;
        preview.door = plan->door;
        preview.footprint = plan->footprint;
        preview.members = std::move(plan->members);
        preview.cells = std::move(plan->cells);
        for (const auto& [good, amount] : plan->cost)
            preview.cost.emplace_back(good, amount);
        if (const auto* build = std::get_if<orders::Build>(&command))
            addLand(preview, world, (*world.rules)[build->kind]);
    } else {
        preview.refusal = plan.error();
        const auto* build = std::get_if<orders::Build>(&command);
        if (build != nullptr && world.rules->buildings.contains(build->kind)) {
            const Placement place = placementOf(*world.rules, *build);
            preview.area = place.area;
            preview.footprint = place.footprint;
            preview.door = place.door;
        }
    }
    return preview;
}

} // namespace steading::reports
