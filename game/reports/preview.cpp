#include "game/reports/preview.h"

#include "game/sim/orders/orders.h"
#include "game/sim/orders/siting.h"

namespace steading::reports {

protocol::OrderPreview previewOf(const World& world, const Command& command)
{
    protocol::OrderPreview preview{.command = command};
    if (auto plan = check(world, command)) {
        preview.area = plan->area;
        preview.door = plan->door;
        preview.cells = std::move(plan->cells);
        for (const auto& [good, amount] : plan->cost)
            preview.cost.emplace_back(good, amount);
    } else {
        preview.refusal = plan.error();
        const auto* build = std::get_if<orders::Build>(&command);
        if (build != nullptr && world.rules->buildings.contains(build->kind)) {
            const Footprint footprint = footprintOf(*world.rules, *build);
            preview.area = footprint.area;
            preview.door = footprint.door;
        }
    }
    return preview;
}

} // namespace steading::reports
