#include "tests/game/history/played_village.h"

#include "game/history/state_reader.h"
#include "game/sim/orders/siting.h"
#include "game/sim/tick.h"
#include "game/worldgen/start.h"

namespace steading::history {

World newVillage()
{
    static const World founded = *foundWorld({.seed = 7});
    return makeWorld(founded.rules, founded.state);
}

std::uint64_t hashOf(const History& history)
{
    return stateHash(history.world().state);
}

void run(History& history, Ticks ticks)
{
    for (; ticks > 0; --ticks)
        history.runTick();
}

void finishSeek(History& history)
{
    history.continueSeek(lastTick.value);
}

Command cottageIn(const World& world)
{
    return *nearestSite(world, world.rules->buildings.find("cottage"));
}

std::uint64_t straightRun(std::span<const Order> orders, Position to)
{
    World world = newVillage();
    const auto runTo = [&](Tick tick) {
        while (world.state.tick < tick)
            runTick(world);
    };
    for (const Order& order : orders.first(to.orders)) {
        runTo(order.tick);
        std::ignore = perform(world, order.action);
    }
    runTo(to.tick);
    return stateHash(world.state);
}

} // namespace steading::history
