#include "game/sim/orders/define_order.h"
#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/construction.h"

namespace steading {
namespace {

/// A number out of range is well formed, so it gives a facing that does not exist, and the order is refused.
Facing readFacing(OrderReader& words)
{
    std::int32_t turns = 0;
    words.read(turns);
    return static_cast<Facing>(std::min(static_cast<std::size_t>(turns), enumSize<Facing>));
}

/// 0x0 must be refused, but in an order it would mean the default size.
Cell readDraggedSize(OrderReader& words)
{
    Cell size;
    words.readSize(size);
    return size == Cell{} ? Cell{-1, -1} : size;
}

/// With no `facing`, any will do.
Result<Command, Refusal> atNearestSite(const World& world, const orders::Build& wanted, std::optional<Facing> facing)
{
    if (indexOf(wanted.facing) >= enumSize<Facing>)
        return Refusal{refusals::badAmount};
    const Result<orders::Build, Refusal> site = nearestSite(world, wanted.kind, facing, wanted.size);
    if (!site)
        return site.error();
    return Command(*site);
}

struct BuildDefinition {
    using Order = orders::Build;
    static constexpr OrderVerb verb{"build", "KIND X Y|auto [rot 0..3] [size WxH]",
                                    MessageKey{"Places a site by its least corner, or nearest to the centre"}};
    static constexpr RestoreLand undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        const Result<Footprint, Refusal> site = checkSite(world, order);
        if (!site)
            return site.error();
        return OrderPlan{.area = site->area, .door = site->door, .cost = (*world.rules)[order.kind].cost};
    }

    static void apply(World& world, const Order& order, const OrderPlan& plan)
    {
        placeSite(world, order.kind, plan.area, *plan.door, order.facing);
    }

    static void read(OrderReader& words, Order& order)
    {
        words.read(order.kind);
        const bool findsSite = words.accept(autoWord);
        if (!findsSite)
            words.read(order.corner);
        std::optional<Facing> facing;
        for (;;) {
            if (words.accept("rot"))
                facing = readFacing(words);
            else if (words.accept("size"))
                order.size = readDraggedSize(words);
            else
                break;
        }
        order.facing = facing.value_or(order.facing);
        if (findsSite)
            words.resolveWith([order, facing](const World& world) { return atNearestSite(world, order, facing); });
    }

    static void write(OrderWriter& words, const Order& order)
    {
        words.write(order.kind);
        words.write(order.corner);
        if (order.facing != Order{}.facing) {
            words.writeWord("rot");
            words.write(static_cast<std::int32_t>(order.facing));
        }
        if (order.size != Cell{}) {
            words.writeWord("size");
            words.writeSize(order.size);
        }
    }
};

} // namespace

STEADING_DEFINE_ORDER(BuildDefinition);

} // namespace steading
