#include "game/sim/orders/checks.h"
#include "game/sim/orders/define_order.h"

namespace steading {
namespace {

struct SetWorkersDefinition {
    using Order = orders::SetWorkers;
    static constexpr OrderVerb verb{"workers", "TRADE N|all", MessageKey{"Sets how many follow a trade"}};
    static constexpr RestoreSetting undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        // Labourers are whoever is left over.
        if (order.profession == world.rules->labourer)
            return Refusal{refusals::nothingThere};
        return checkAmount(order.profession, order.count, everyPost, mostWorkers);
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        world.state.town.workers[order.profession] = order.count;
    }

    static Order current(const World& world, const Order& order)
    {
        return {order.profession, world.state.town.workers[order.profession]};
    }

    static void read(OrderReader& words, Order& order)
    {
        words.read(order.profession);
        if (words.accept("all"))
            order.count = everyPost;
        else
            words.read(order.count);
    }

    static void write(OrderWriter& words, const Order& order)
    {
        words.write(order.profession);
        if (order.count == everyPost)
            words.writeWord("all");
        else
            words.write(order.count);
    }
};

} // namespace

STEADING_DEFINE_ORDER(SetWorkersDefinition);

} // namespace steading
