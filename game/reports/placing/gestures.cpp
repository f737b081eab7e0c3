#include "game/reports/placing/gestures.h"

#include "game/reports/placing/blueprints.h"
#include "game/reports/placing/road_drawing.h"
#include "game/reports/placing/snapping.h"
#include "game/reports/preview.h"
#include "game/sim/orders/frontage.h"
#include "game/sim/orders/orders.h"
#include "game/sim/orders/siting.h"
#include "game/sim/systems/buildings/moving.h"
#include "game/world/queries.h"

#include <algorithm>

namespace steading::reports {
namespace {

namespace gestures = protocol::gestures;
using protocol::OrderPreview;
using protocol::Snapping;

/// Where a drag ends along one side, with its length kept to whole cells within the sizes allowed.
int dragEnd(int dragged, int least, int most)
{
    const int cells = std::clamp((std::abs(dragged) + Point::perCell / 2) / Point::perCell + 1, least, most);
    return dragged < 0 ? 1 - cells : cells - 1;
}

class Answering {
public:
    Answering(const World& world, protocol::Grip grip) : m_world(world), m_rules(*world.rules), m_grip(grip) {}

    OrderPreview operator()(const Command& command) const { return previewOf(m_world, command); }

    OrderPreview operator()(const gestures::Place& place) const
    {
        const auto orderFor = [&](const Footprint& footprint) { return Command(building(place.kind, footprint)); };
        return settled({place.kind, {place.middle, m_rules[place.kind].size, m_grip.angle}}, orderFor);
    }

    OrderPreview operator()(const gestures::Stretch& stretch) const
    {
        const BuildingRule& rule = m_rules[stretch.kind];
        const auto snapped = [&](Point point) {
            return m_grip.angle.isRight() ? Point::centreOf(point.cell()) : point;
        };
        const Footprint first{snapped(stretch.from), {1, 1}, m_grip.angle};
        const Point dragged = first.localOf(snapped(stretch.to));
        const Cell end = Cell::at(dragEnd(dragged.x, rule.minSize.x, rule.maxSize.x),
                                  dragEnd(dragged.y, rule.minSize.y, rule.maxSize.y));
        const Point middle = first.pointAt({end.x * Point::perCell / 2, end.y * Point::perCell / 2});
        const Cell size = Cell::at(std::abs(end.x) + 1, std::abs(end.y) + 1);
        return previewOf(m_world, building(stretch.kind, {middle, size, m_grip.angle}));
    }

    OrderPreview operator()(const gestures::Row& row) const
    {
        RowOfSites laid =
            m_grip.snapping == Snapping::Surroundings ? rowAlong(m_world, row.kind, row.from, row.to) : RowOfSites{};
        // Where none fits, a straight row shows why.
        if (laid.buildings.empty())
            laid = {straightRow(row)};
        for (orders::Build& one : laid.buildings)
            one.planned = m_grip.planned;
        OrderPreview preview = previewOf(m_world, orders::BuildGroup{laid.buildings});
        for (const auto& [place, refusal] : laid.skipped)
            preview.sites.push_back({row.kind, place.footprint, place.door, refusal});
        return preview;
    }

    OrderPreview operator()(const gestures::Lift& lift) const
    {
        const Building* building = buildingAt(m_world, lift.building);
        if (!building)
            return {.refusal = Refusal{refusals::nothingThere, lift.building}};
        OrderPreview preview{.area = building->area, .sites = {{building->kind, building->footprint, building->door}}};
        if (const std::optional<Message> fault = faultOfMoving(m_world, *building))
            preview.refusal = preview.sites.front().refusal = Refusal{*fault, lift.building};
        return preview;
    }

    OrderPreview operator()(const gestures::Carry& carry) const
    {
        const Building* building = buildingAt(m_world, carry.building);
        if (!building)
            return {.refusal = Refusal{refusals::gone, carry.building}};
        return settled({.kind = building->kind,
                        .footprint = {carry.middle, building->footprint.size, m_grip.angle},
                        .itself = m_world.state.buildings.idOf(*building)},
                       [&](const Footprint& footprint) { return Command(moveTo(carry.building, footprint)); });
    }

    OrderPreview operator()(const gestures::Road& road) const
    {
        DrawnRoad drawn = drawRoad(m_world, road, m_grip.snapping);
        OrderPreview preview = previewOf(m_world, orders::LayCurve{road.kind, drawn.curve, m_grip.planned});
        preview.joins = std::move(drawn.joins);
        // A road may well begin on another, so until it has a length that is no fault.
        if (drawn.curve.from == drawn.curve.to && preview.refusal && !preview.joins.empty())
            preview.refusal->reason = refusals::nothingThere;
        return preview;
    }

    OrderPreview operator()(const gestures::Unlay& unlay) const
    {
        return previewOf(m_world, orderToUnlay(m_world, unlay));
    }

    OrderPreview operator()(const gestures::Copy& copy) const
    {
        Result<protocol::Blueprint, Refusal> blueprint = blueprintOf(m_world, copy.area);
        if (!blueprint)
            return {.refusal = blueprint.error(), .area = copy.area.bounds()};
        OrderPreview preview{.area = copy.area.bounds(),
                             .copied = std::make_shared<const protocol::Blueprint>(*std::move(blueprint))};
        for (const Building* building : buildingsToCopy(m_world, copy.area))
            preview.sites.push_back({building->kind, building->footprint, building->door});
        for (const orders::LayCurve& road : roadsToCopy(m_world, copy.area))
            preview.tracks.push_back(pointsOf(road.curve));
        return preview;
    }

    OrderPreview operator()(const gestures::Stamp& held) const
    {
        Stamped stamped = stamp(m_world, *held.blueprint, held.middle.cell(), m_grip.angle, m_grip.planned);
        OrderPreview preview = previewOf(m_world, stamped.group);
        preview.lacking = std::move(stamped.lacking);
        return preview;
    }

private:
    orders::Build building(BuildingKind kind, const Footprint& footprint) const
    {
        orders::Build order = buildAt(m_rules, kind, footprint.middle, footprint.angle,
                                      m_rules[kind].dragged() ? footprint.size : Cell{});
        order.planned = m_grip.planned;
        return order;
    }

    OrderPreview settled(HeldBuilding held, const std::function<Command(const Footprint&)>& orderFor) const
    {
        held.fits = [&](const Footprint& footprint) { return static_cast<bool>(check(m_world, orderFor(footprint))); };
        const Settled found = settle(m_world, held, m_grip);
        OrderPreview preview = previewOf(m_world, orderFor(found.footprint));
        preview.snap = found.snap;
        return preview;
    }

    /// Wall to wall. Of the two ways that the doors could look, they take the nearer to that of the building in hand.
    std::vector<orders::Build> straightRow(const gestures::Row& row) const
    {
        const Point way{row.to.x - row.from.x, row.to.y - row.from.y};
        const Angle along =
            m_grip.snapping == Snapping::Grid ? protocol::nearestRightAngle(angleOf(way)) : angleOf(way);
        const int side = cosine(along - m_grip.angle) >= 0 ? 1 : -1;
        const Cell size = m_rules[row.kind].size;
        const Footprint held{row.from, size, side > 0 ? along : along + Angle(2 * Angle::right)};
        const Footprint first = m_grip.snapping == Snapping::Off ? held : onWholeCells(held);
        const int step = size.x * Point::perCell;
        const int count = std::min<int>((std::abs(held.localOf(row.to).x) + step / 2) / step + 1, orders::mostInAGroup);
        std::vector<orders::Build> buildings;
        buildings.reserve(static_cast<std::size_t>(count));
        for (int place = 0; place < count; ++place)
            buildings.push_back(building(row.kind, {first.pointAt({side * place * step, 0}), size, first.angle}));
        return buildings;
    }

    const World& m_world;
    const Rules& m_rules;
    protocol::Grip m_grip;
};

/// A change of rules may come between a gesture and its answer.
template <class Shape>
bool hasKnownKind(const Rules& rules, const Shape& shape)
{
    if constexpr (requires { rules.buildings.contains(shape.kind); })
        return rules.buildings.contains(shape.kind);
    else if constexpr (requires { rules.roads.contains(shape.kind); })
        return rules.roads.contains(shape.kind);
    else
        return true;
}

} // namespace

OrderPreview answerTo(const World& world, std::shared_ptr<const protocol::Gesture> gesture)
{
    const auto answer = [&](const auto& shape) {
        return hasKnownKind(*world.rules, shape) ? Answering(world, gesture->grip)(shape)
                                                 : OrderPreview{.refusal = Refusal{refusals::unknownKind}};
    };
    OrderPreview preview = std::visit(answer, gesture->shape);
    preview.gesture = std::move(gesture);
    return preview;
}

} // namespace steading::reports
