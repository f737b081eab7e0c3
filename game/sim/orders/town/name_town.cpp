#include "game/sim/orders/checks.h"
#include "game/sim/orders/define_order.h"

namespace steading {
namespace {

struct NameTownDefinition {
    using Order = orders::NameTown;
    static constexpr OrderVerb verb{"name", "TEXT", MessageKey{"Names the town"}};
    static constexpr RestoreSetting undo{};

    static CheckedOrder check(const World&, const Order& order) { return checkName(order.name); }

    static void apply(World& world, const Order& order, const OrderPlan&) { world.state.names.front() = order.name; }

    static Order current(const World& world, const Order&) { return {world.state.names.front()}; }
};

} // namespace

STEADING_DEFINE_ORDER(NameTownDefinition);

} // namespace steading
