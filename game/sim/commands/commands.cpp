#include "game/sim/commands/commands.h"

#include "game/base/fields.h"
#include "game/profile/zone.h"
#include "game/sim/commands/handlers.h"

namespace steading {
namespace {

/// Whether every kind and enum in an order is one that exists.
template <class Order>
bool namesAreKnown(const Rules& rules, const Order& order)
{
    bool known = true;
    boost::mp11::mp_for_each<FieldsOf<Order>>([&](auto field) {
        const auto& value = order.*field.pointer;
        using Field = std::remove_cvref_t<decltype(value)>;
        if constexpr (isKind<Field>)
            known = known && (!value || rules.tableOf(value).contains(value));
        else if constexpr (DescribedEnum<Field>)
            known = known && indexOf(value) < enumSize<Field>;
    });
    return known;
}

} // namespace

Result<OrderPlan, Refusal> check(const World& world, const Command& command)
{
    return std::visit(
        [&](const auto& order) -> handlers::Checked {
            if (!namesAreKnown(*world.rules, order))
                return Refusal{RefusalKind::UnknownKind};
            return handlers::plan(world, order);
        },
        command);
}

void apply(World& world, const Command& command, const OrderPlan& plan)
{
    STEADING_ZONE("apply order");
    std::visit([&](const auto& order) { handlers::carryOut(world, order, plan); }, command);
}

Result<void, Refusal> giveOrder(World& world, const Command& command)
{
    const Result<OrderPlan, Refusal> plan = check(world, command);
    if (!plan)
        return plan.error();
    steading::apply(world, command, *plan);
    return {};
}

} // namespace steading
