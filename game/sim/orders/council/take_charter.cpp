#include "game/sim/events.h"
#include "game/sim/orders/define_order.h"
#include "game/world/council/decisions.h"
#include "game/world/town/levers.h"

namespace steading {
namespace {

/// Counted from the first choice, so that changing one's mind does not win more time.
constexpr Ticks untilSealed = ticksPerMonth;

struct TakeCharterDefinition {
    using Order = orders::TakeCharter;
    static constexpr OrderVerb verb{"charter", "RANK CHARTER|none",
                                    MessageKey{"Takes one of a rank's charters; it is sealed a month later"}};
    static constexpr RestoreSetting undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        if (!order.rank)
            return Refusal{refusals::unknownKind};
        if (!world.state.town.council.charters[order.rank].offered)
            return Refusal{Message{"that rank has offered no charter"}};
        if (isSealed(world, order.rank))
            return Refusal{Message{"the charter has been sealed, and cannot be changed"}};
        if (order.charter && std::ranges::count(chartersOf(world, order.rank), order.charter) == 0)
            return Refusal{Message{"that charter is not among those on offer"}};
        return OrderPlan{};
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        CharterChoice& choice = world.state.town.council.charters[order.rank];
        choice.taken = order.charter;
        sumLevers(world);
        if (!order.charter)
            return;
        if (choice.sealed == Tick{})
            choice.sealed = std::min(world.state.tick + untilSealed, lastTick);
        announce(world, EventKind::CharterTaken).charter = order.charter;
    }

    static Order current(const World& world, const Order& order)
    {
        return {order.rank, world.state.town.council.charters[order.rank].taken};
    }

    static void read(OrderReader& words, Order& order)
    {
        words.read(order.rank);
        if (!words.accept("none"))
            words.read(order.charter);
    }

    static void write(OrderWriter& words, const Order& order)
    {
        words.write(order.rank);
        if (order.charter)
            words.write(order.charter);
        else
            words.writeWord("none");
    }
};

} // namespace

STEADING_DEFINE_ORDER(TakeCharterDefinition);

} // namespace steading
