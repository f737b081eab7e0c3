#include "game/steward/steward.h"

#include "game/profile/zone.h"
#include "game/sim/orders/orders.h"
#include "game/steward/advice.h"
#include "game/steward/advice/beauty_advice.h"
#include "game/steward/advice/great_work_advice.h"
#include "game/steward/advice/logistics_advice.h"
#include "game/steward/advice/preparing.h"
#include "game/steward/council/council_advice.h"

namespace steading {

namespace {

using Concern = advice::Orders (*)(const World& world, Strategy strategy);

template <advice::Orders (*Advise)(const World&)>
advice::Orders whateverTheStrategy(const World& world, Strategy /*strategy*/)
{
    return Advise(world);
}

} // namespace

std::vector<Command> stewardOrders(const World& world, Strategy strategy)
{
    constexpr Ticks turnLength = 3 * ticksPerSecond;
    static constexpr auto concerns = std::to_array<Concern>({
        advice::onBuilding,
        whateverTheStrategy<advice::onWorkers>,
        whateverTheStrategy<advice::onMaterials>,
        advice::onBuilding,
        whateverTheStrategy<advice::onRoads>,
        whateverTheStrategy<advice::onTrade>,
        whateverTheStrategy<advice::onTheRegion>,
        advice::onBuilding,
        whateverTheStrategy<advice::onUpkeep>,
        advice::onTargets,
        advice::onOutgrownTargets,
        whateverTheStrategy<advice::onPreparing>,
        whateverTheStrategy<advice::onGreatWorks>,
        whateverTheStrategy<advice::onLogistics>,
    });
    const Ticks now = world.state.tick.value;
    if (population(world) == 0)
        return {};
    if (now % turnLength != 0)
        return advice::onCouncil(world, strategy);
    STEADING_ZONE("steward");
    const std::size_t turn = static_cast<std::size_t>(now / turnLength) % concerns.size();
    // Each round begins with what the town already has, in place of building more.
    std::vector<Command> orders = turn == 0 ? advice::onHindrances(world) : advice::Orders();
    if (orders.empty())
        orders = concerns[turn](world, strategy);
    if (orders.empty() && turn % 4 == 0)
        orders = advice::onOutskirts(world);
    // Beauty can wait for a turn that has nothing else in it.
    if (orders.empty() && turn % 4 == 1)
        orders = advice::onBeauty(world);
    std::erase_if(orders, [&](const Command& order) { return !check(world, order); });
    return orders;
}

} // namespace steading
