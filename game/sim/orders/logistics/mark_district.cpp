#include "game/sim/orders/define_order.h"
#include "game/world/logistics/districts.h"
#include "game/world/queries.h"

namespace steading {
namespace {

/// The parts that are on the map.
std::vector<DistrictPatch> marksOf(const World& world, const orders::MarkDistrict& order)
{
    std::vector<DistrictPatch> marks;
    for (const auto& [area, district] : order.patches)
        if (const Area part = Area::between(area.min, area.max).within(mapArea(world)); !part.empty())
            marks.push_back({part, district});
    return marks;
}

struct MarkDistrictDefinition {
    using Order = orders::MarkDistrict;
    static constexpr OrderVerb verb{"district", "N X1 Y1 X2 Y2 [and N X1 Y1 X2 Y2]...",
                                    MessageKey{"Gives land to a district, or with 0 to none"}};
    static constexpr RestoreSetting undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        const auto isNumbered = [](const DistrictPatch& patch) {
            return patch.district >= noDistrict && patch.district <= mostDistricts;
        };
        // An undo lists the land between the districts too.
        if (order.patches.empty() || order.patches.size() > 4 * mostDistrictPatches ||
            !std::ranges::all_of(order.patches, isNumbered))
            return Refusal{refusals::badAmount};
        const std::vector<DistrictPatch> marks = marksOf(world, order);
        if (marks.empty())
            return Refusal{refusals::offMap, order.patches.front().area.min};
        if (withLandMarked(world.state.town.districts.land, marks).size() > mostDistrictPatches)
            return Refusal{Message{"the districts would be in too many pieces"}, marks.front().area.min};
        return OrderPlan{marks.front().area};
    }

    static void apply(World& world, const Order& order, const OrderPlan&)
    {
        std::vector<DistrictPatch>& land = world.state.town.districts.land;
        land = withLandMarked(land, marksOf(world, order));
    }

    static Order current(const World& world, const Order& order)
    {
        const std::vector<DistrictPatch>& land = world.state.town.districts.land;
        const std::vector<DistrictPatch> marks = marksOf(world, order);
        // Its patches may overlap or leave the map, so only its effect tells whether the world has this value now.
        if (withLandMarked(land, marks) == land)
            return order;
        Order now;
        for (const DistrictPatch& mark : marks)
            std::ranges::copy(districtsOver(land, mark.area), std::back_inserter(now.patches));
        return now;
    }

    static void read(OrderReader& words, Order& order)
    {
        do {
            DistrictPatch& patch = order.patches.emplace_back();
            words.read(patch.district);
            words.read(patch.area);
        } while (words.accept("and"));
    }

    static void write(OrderWriter& words, const Order& order)
    {
        for (const DistrictPatch& patch : order.patches) {
            if (&patch != order.patches.data())
                words.writeWord("and");
            words.write(patch.district);
            words.write(patch.area);
        }
    }
};

} // namespace

STEADING_DEFINE_ORDER(MarkDistrictDefinition);

} // namespace steading
