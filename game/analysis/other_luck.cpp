#include "game/analysis/other_luck.h"

#include "game/base/fields.h"
#include "game/sim/orders/orders.h"
#include "game/sim/tick.h"
#include "game/steward/steward.h"

namespace steading::analysis {

State reseeded(State state, std::uint32_t run)
{
    boost::mp11::mp_for_each<FieldsOf<RandomStreams>>([&](auto field) {
        RandomStream& stream = state.random.*field.pointer;
        stream = RandomStream::of(stream.position, state.tick.value + (std::uint64_t{run} << 32));
    });
    return state;
}

World underOtherLuck(std::shared_ptr<const Rules> rules, State state, std::uint32_t run)
{
    // A hardship that has not been foretold is a secret, and one drawn by other luck would be a false alarm.
    state.town.hardships.quietUntil = lastTick;
    return makeWorld(std::move(rules), reseeded(std::move(state), run));
}

void playTick(World& world, bool steward)
{
    if (steward)
        for (const Command& command : stewardOrders(world))
            std::ignore = giveOrder(world, command);
    runTick(world);
}

} // namespace steading::analysis
