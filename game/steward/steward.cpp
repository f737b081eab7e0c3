#include "game/steward/steward.h"

#include "game/profile/zone.h"
#include "game/sim/orders/orders.h"
#include "game/steward/advice.h"

namespace steading {

std::vector<Command> stewardOrders(const World& world)
{
    constexpr Ticks turnLength = 3 * ticksPerSecond;
    static constexpr std::array concerns{advice::onBuilding, advice::onWorkers, advice::onMaterials, advice::onBuilding,
                                         advice::onRoads,    advice::onTrade,   advice::onBuilding,  advice::onUpkeep};
    const Ticks now = world.state.tick.value;
    if (now % turnLength != 0 || population(world) == 0)
        return {};
    STEADING_ZONE("steward");
    const std::size_t turn = static_cast<std::size_t>(now / turnLength) % concerns.size();
    // Each round begins with what the town already has, in place of building more.
    std::vector<Command> orders = turn == 0 ? advice::onHindrances(world) : advice::Orders();
    if (orders.empty())
        orders = concerns[turn](world);
    std::erase_if(orders, [&](const Command& order) { return !check(world, order); });
    return orders;
}

} // namespace steading
