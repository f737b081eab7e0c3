#include "game/sim/orders/order_definition.h"

#include <array>

namespace steading {
namespace {

template <class... Orders>
std::array<const OrderDefinition*, sizeof...(Orders)> definitionsOf(std::type_identity<std::variant<Orders...>>)
{
    return {&definitionOfOrder(OrderType<Orders>{})...};
}

} // namespace

std::span<const OrderDefinition* const> orderDefinitions()
{
    static const auto definitions = definitionsOf(std::type_identity<Command>{});
    return definitions;
}

const OrderDefinition& definitionOf(const Command& command)
{
    return *orderDefinitions()[command.index()];
}

} // namespace steading
