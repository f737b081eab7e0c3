#include "game/sim/orders/define_order.h"
#include "game/sim/orders/siting.h"
#include "game/sim/orders/words/build_words.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/world/queries.h"

namespace steading {
namespace {

/// With no `angle`, any right one will do.
Result<Command, Refusal> atNearestSite(const World& world, const orders::Build& wanted, std::optional<Angle> angle)
{
    if (!wanted.angle.isInRange())
        return Refusal{refusals::badAmount};
    Result<orders::Build, Refusal> site = nearestSite(world, wanted.kind, angle, wanted.size);
    if (!site)
        return site.error();
    site->planned = wanted.planned;
    return Command(*site);
}

/// A script cannot tell which cells a turned building will cover, so one that does not fit is eased into place.
Command easedIntoPlace(const World& world, const orders::Build& wanted)
{
    constexpr int furthest = 2;
    orders::Build order = wanted;
    const auto fitsAt = [&](Cell corner) {
        order.corner = corner;
        return static_cast<bool>(checkSite(world, order));
    };
    return onMap(world, wanted.corner) && searchOutwards(world, wanted.corner, furthest, fitsAt) ? order : wanted;
}

struct BuildDefinition {
    using Order = orders::Build;
    static constexpr OrderVerb verb{"build", "KIND X Y|auto [rot 0..3|angle 0..359] [size WxH] [offset X Y] [planned]",
                                    MessageKey{"Places a site by its least corner, or nearest to the centre"}};
    static constexpr RestoreLand undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        const Result<Placement, Refusal> site = checkSite(world, order);
        if (!site)
            return site.error();
        return OrderPlan{.area = site->area,
                         .door = site->door,
                         .cost = (*world.rules)[order.kind].cost,
                         .footprint = site->footprint};
    }

    static void apply(World& world, const Order& order, const OrderPlan& plan)
    {
        (order.planned ? placePlan : placeSite)(world, order.kind, {*plan.footprint, plan.area, *plan.door});
    }

    static void read(OrderReader& words, Order& order)
    {
        words.read(order.kind);
        const bool findsSite = words.accept(autoWord);
        if (!findsSite)
            words.read(order.corner);
        const std::optional<Angle> angle = readBuildOptions(words, order);
        if (findsSite)
            words.resolveWith([order, angle](const World& world) { return atNearestSite(world, order, angle); });
        else if (!order.angle.isRight() && order.offset == Point{})
            words.resolveWith([order](const World& world) { return easedIntoPlace(world, order); });
    }

    static void write(OrderWriter& words, const Order& order) { writeBuild(words, order); }
};

} // namespace

STEADING_DEFINE_ORDER(BuildDefinition);

} // namespace steading
