#include "game/sim/orders/checks.h"
#include "game/sim/orders/define_order.h"
#include "game/world/citizen_queries.h"

namespace steading {
namespace {

struct NameCitizenDefinition {
    using Order = orders::NameCitizen;
    static constexpr OrderVerb verb{"name_citizen", "N TEXT", MessageKey{"Names citizens[N]"}};
    static constexpr RestoreSetting undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        if (!citizenOf(world, order))
            return Refusal{refusals::nothingThere};
        return checkName(order.name);
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        std::vector<std::string>& names = world.state.names;
        std::uint32_t& place = world.state.citizens.rows[static_cast<std::size_t>(order.citizen)].ownName;
        if (place == 0 || place >= names.size()) {
            place = static_cast<std::uint32_t>(names.size());
            names.emplace_back();
        }
        names[place] = order.name;
    }

    static Order current(const World& world, const Order& order)
    {
        return {order.citizen, nameOf(world, world.state.citizens[citizenOf(world, order)])};
    }

    static CitizenId citizenOf(const World& world, const Order& order)
    {
        return world.state.citizens.idAt(static_cast<std::uint32_t>(order.citizen));
    }
};

} // namespace

STEADING_DEFINE_ORDER(NameCitizenDefinition);

} // namespace steading
