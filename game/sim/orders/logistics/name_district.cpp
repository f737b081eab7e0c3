#include "game/sim/orders/checks.h"
#include "game/sim/orders/define_order.h"
#include "game/world/logistics/districts.h"

namespace steading {
namespace {

struct NameDistrictDefinition {
    using Order = orders::NameDistrict;
    static constexpr OrderVerb verb{"name_district", "N [TEXT]",
                                    MessageKey{"Names a district, or takes its name away"}};
    static constexpr RestoreSetting undo{};

    static CheckedOrder check(const World&, const Order& order)
    {
        if (order.district < 1 || order.district > mostDistricts)
            return Refusal{refusals::badAmount};
        return order.name.empty() ? OrderPlan{} : checkName(order.name);
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        std::vector<std::string>& names = world.state.town.districts.names;
        const auto count = static_cast<std::size_t>(order.district);
        names.resize(std::max(names.size(), count));
        names[count - 1] = order.name;
        while (!names.empty() && names.back().empty())
            names.pop_back();
    }

    static Order current(const World& world, const Order& order)
    {
        return {order.district, std::string(districtName(world.state.town.districts, order.district))};
    }

    static void write(OrderWriter& words, const Order& order)
    {
        words.write(order.district);
        if (!order.name.empty())
            words.write(order.name);
    }
};

} // namespace

STEADING_DEFINE_ORDER(NameDistrictDefinition);

} // namespace steading
