#include "game/sim/orders/define_order.h"
#include "game/sim/orders/frontage.h"
#include "game/sim/orders/groups.h"
#include "game/sim/orders/siting.h"
#include "game/sim/orders/words/build_words.h"
#include "game/sim/systems/buildings/construction.h"
#include "game/world/queries.h"

namespace steading {
namespace {

/// No key of the rules can be either.
constexpr std::string_view nextBuildingWord = "+";
constexpr std::string_view nextRoadWord = "+curve";

struct BuildGroupDefinition {
    using Order = orders::BuildGroup;
    static constexpr OrderVerb verb{
        "group", "[+ KIND X Y [as for build]]... [+curve KIND [as for curve]]...",
        MessageKey{"Places several sites and roads at once, leaving out what does not fit"}};
    static constexpr RestoreLand undo{};

    static CheckedOrder check(const World& world, const Order& order) { return checkGroup(world, order); }

    static void apply(World& world, const Order& order, const OrderPlan& plan)
    {
        for (std::size_t index = 0; index < plan.members.size(); ++index)
            if (const orders::Build& member = order.buildings[index]; !plan.members[index].refusal)
                (member.planned ? placePlan : placeSite)(world, member.kind, plan.members[index].place);
        for (const orders::LayCurve& road : order.roads)
            std::ignore = giveOrder(world, road);
    }

    static void read(OrderReader& words, Order& order)
    {
        for (;;) {
            if (words.accept(nextBuildingWord)) {
                orders::Build& member = order.buildings.emplace_back();
                words.read(member.kind);
                words.read(member.corner);
                readBuildOptions(words, member);
            } else if (words.accept(nextRoadWord)) {
                orders::LayCurve& road = order.roads.emplace_back();
                words.read(road.kind);
                for (Cell* cell : {&road.curve.from, &road.curve.through, &road.curve.to})
                    words.read(*cell);
                road.planned = words.accept("planned");
            } else {
                break;
            }
        }
    }

    static void write(OrderWriter& words, const Order& order)
    {
        for (const orders::Build& member : order.buildings) {
            words.writeWord(nextBuildingWord);
            writeBuild(words, member);
        }
        for (const orders::LayCurve& road : order.roads) {
            words.writeWord(nextRoadWord);
            words.write(road.kind);
            for (const Cell cell : {road.curve.from, road.curve.through, road.curve.to})
                words.write(cell);
            if (road.planned)
                words.writeWord("planned");
        }
    }
};

struct BuildRowDefinition {
    using Order = orders::BuildRow;
    static constexpr OrderVerb verb{
        "row", "KIND X1 Y1 X2 Y2 [planned]",
        MessageKey{"Places sites side by side, facing the street that runs beside two cells"}};
    static constexpr RestoreLand undo{};

    static CheckedOrder check(const World& world, const Order& order)
    {
        if (const std::optional<Message> fault = faultOfKind(world, order.kind))
            return Refusal{*fault, order.from};
        if (!onMap(world, order.from) || !onMap(world, order.to))
            return Refusal{refusals::offMap, order.from};
        const RowOfSites row = rowAlong(world, order.kind, Point::centreOf(order.from), Point::centreOf(order.to));
        if (!row.buildings.empty())
            return checkGroup(world, {row.buildings});
        const Refusal first = row.skipped.front().refusal.value_or(Refusal{refusals::noSite, order.from});
        return Refusal{Message{"there is no room for any of them along there: %1", first.reason}, first.cell};
    }

    static void apply(World& world, const Order& order, const OrderPlan& plan)
    {
        for (const MemberPlan& member : plan.members)
            if (!member.refusal)
                (order.planned ? placePlan : placeSite)(world, order.kind, member.place);
    }

    static void read(OrderReader& words, Order& order)
    {
        words.read(order.kind);
        words.read(order.from);
        words.read(order.to);
        order.planned = words.accept("planned");
    }

    static void write(OrderWriter& words, const Order& order)
    {
        words.write(order.kind);
        words.write(order.from);
        words.write(order.to);
        if (order.planned)
            words.writeWord("planned");
    }
};

} // namespace

STEADING_DEFINE_ORDER(BuildGroupDefinition);
STEADING_DEFINE_ORDER(BuildRowDefinition);

} // namespace steading
