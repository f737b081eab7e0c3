// The checks that several orders share.
#pragma once

#include "game/sim/orders/orders.h"

#include <functional>

namespace steading {

/// What stands against an order, if anything does.
using OrderFault = std::optional<Message>;

/// A cell under the building that an order names by this one. A turned building may also be named by the corner that
/// it was placed by, which it does not cover, unless another does.
Cell cellNamedBy(const World& world, Cell cell);

/// Allows an order for the building on a cell, unless `faultOf` finds something against it.
CheckedOrder checkBuilding(const World& world, Cell cell,
                           const std::function<OrderFault(const Building&, const BuildingRule&)>& faultOf);

/// The plan of an order over an area: the part of its bounds that is on the map, and its footprint if it is turned.
CheckedOrder planOfArea(const World& world, Area ordered, Angle angle);

/// The cells of such a plan, as one run for each row of the map.
std::vector<Area> rowsOf(const OrderPlan& plan);

template <class Visit>
void forEachCellOf(const OrderPlan& plan, const Visit& visit)
{
    for (const Area row : rowsOf(plan))
        for (const Cell cell : row)
            visit(cell);
}

/// Allows an order over an area if it `concerns` any cell there.
CheckedOrder checkArea(const World& world, Area ordered, Angle angle, const std::function<bool(Cell)>& concerns);

CheckedOrder checkName(const std::string& name);

/// The kind must not be none, and the number must be from `least` to `most`.
template <class Rule>
CheckedOrder checkAmount(Kind<Rule> kind, std::int32_t number, std::int32_t least, std::int32_t most)
{
    if (!kind)
        return Refusal{refusals::unknownKind};
    if (number < least || number > most)
        return Refusal{refusals::badAmount};
    return OrderPlan{};
}

} // namespace steading
