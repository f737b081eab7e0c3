#include "game/reports/preview.h"

#include "game/reports/placing/prospect.h"
#include "game/sim/orders/groups.h"
#include "game/sim/orders/orders.h"
#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/clearing.h"
#include "game/world/queries.h"
#include "game/world/streets.h"

#include <algorithm>

namespace steading::reports {
namespace {

using protocol::OrderPreview;

/// Draws what an order is about, whether or not it would be taken.
class Sketch {
public:
    Sketch(const World& world, OrderPreview& preview, const OrderPlan& plan)
        : m_world(world), m_preview(preview), m_plan(plan)
    {
    }

    void operator()(const orders::Build& build) const
    {
        if (!m_world.rules->buildings.contains(build.kind))
            return;
        addAlone(build.kind, placementOf(*m_world.rules, build));
        if (!m_preview.refusal)
            m_preview.prospect = prospectOf(m_world, build.kind, m_preview.sites.front().footprint);
    }

    void operator()(const orders::Move& move) const
    {
        if (const Building* building = buildingAt(m_world, move.building))
            addAlone(building->kind,
                     placementOf((*m_world.rules)[building->kind], footprintOf(move, building->footprint)));
    }

    void operator()(const orders::BuildGroup& group) const
    {
        const std::vector<MemberPlan> members = m_preview.refusal ? membersOf(m_world, group) : m_plan.members;
        for (std::size_t index = 0; index < members.size(); ++index) {
            const auto& [place, refusal] = members[index];
            const BuildingKind kind = group.buildings[index].kind;
            addSite(kind, place, refusal);
            m_preview.prospect.beds += refusal ? 0 : (*m_world.rules)[kind].beds;
        }
        for (const orders::LayCurve& road : group.roads)
            (*this)(road);
    }

    void operator()(const orders::LayCurve& road) const
    {
        m_preview.tracks.push_back(pointsOf(road.curve));
        if (m_preview.refusal)
            return;
        if ((*m_world.rules)[road.kind].bridge) {
            m_preview.endsInWater = m_preview.endsInWater || isOpenWater(road.curve.from) || isOpenWater(road.curve.to);
            return;
        }
        for (const Cell cell : cellsOf(road.curve))
            if (!hasRoad(m_world, cell) && std::ranges::count(m_plan.cells, cell) == 0)
                m_preview.gaps.push_back(cell);
    }

    void operator()(const orders::DigTunnel& tunnel) const
    {
        m_preview.tracks.push_back(pointsOf(Curve::straight(tunnel.from, tunnel.to)));
    }

    void operator()(const auto&) const {}

    void addObstacle(Cell cell) const
    {
        if (onMap(m_world, cell) && needsClearing(m_world, cell))
            m_preview.obstacles.push_back(
                {EntityRef::of(EntityKind::Feature, occupantsOf(m_world, cell).feature), cell});
    }

private:
    bool isOpenWater(Cell cell) const
    {
        return onMap(m_world, cell) && isWater(m_world.rules->ground.cells[cell].terrain) && !hasRoad(m_world, cell);
    }

    /// The town's centre may be built on, and so may the side of a hedge from which it would be built.
    bool canBeWalkedTo(Cell door) const
    {
        constexpr int reach = 16;
        const std::optional<Cell> from = nearestPassable(m_world, m_world.state.town.centre, reach);
        return !from || !passable(m_world, door) || connected(m_world, *from, door);
    }

    void addAlone(BuildingKind kind, const Placement& place) const
    {
        m_preview.area = place.area;
        addSite(kind, place, m_preview.refusal);
    }

    void addSite(BuildingKind kind, const Placement& place, const std::optional<Refusal>& refusal) const
    {
        m_preview.sites.push_back({kind, place.footprint, place.door, refusal});
        if (refusal)
            return;
        m_preview.cutOff = m_preview.cutOff || !canBeWalkedTo(place.door);
        for (const Cell cell : place.footprint.cells())
            addObstacle(cell);
    }

    const World& m_world;
    OrderPreview& m_preview;
    const OrderPlan& m_plan;
};

template <class... Orders>
bool isOneOf(const Command& command)
{
    return (std::holds_alternative<Orders>(command) || ...);
}

} // namespace

OrderPreview previewOf(const World& world, const Command& command)
{
    const CheckedOrder checked = check(world, command);
    const OrderPlan plan = checked ? *checked : OrderPlan{};
    OrderPreview preview{.command = command, .area = plan.area, .cells = plan.cells};
    if (!checked)
        preview.refusal = checked.error();
    for (const auto& [good, amount] : plan.cost)
        preview.cost.push_back({good, amount});
    const Sketch sketch(world, preview, plan);
    std::visit(sketch, command);
    if (isOneOf<orders::LayRoad, orders::LayCurve, orders::BuildGroup, orders::ShapeGround, orders::DigTunnel>(command))
        for (const Cell cell : plan.cells)
            sketch.addObstacle(cell);
    return preview;
}

} // namespace steading::reports
