#include "game/reports/placing/snapping.h"

#include "game/profile/zone.h"
#include "game/sim/orders/frontage.h"
#include "game/sim/orders/siting.h"
#include "game/world/queries.h"
#include "game/world/streets.h"

#include <algorithm>

namespace steading::reports {
namespace {

using protocol::Snap;
using protocol::Snapping;

constexpr int halfACell = Point::perCell / 2;

int gapBetween(const Footprint& a, const Footprint& b)
{
    return lengthOf({a.middle.x - b.middle.x, a.middle.y - b.middle.y});
}

/// Two may share no cell, and yet have a corner through each other's wall.
bool cutsInto(const Footprint& a, const Footprint& b)
{
    constexpr int slack = Point::perCell / 8;
    return std::ranges::any_of(neighbourSteps, [&](Cell step) {
        const Point local = b.localOf(a.pointAt({step.x * a.size.x * halfACell, step.y * a.size.y * halfACell}));
        return std::abs(local.x) < b.size.x * halfACell - slack && std::abs(local.y) < b.size.y * halfACell - slack;
    });
}

/// Wall to wall on one side, with their fronts in line.
Footprint beside(const Footprint& neighbour, Cell size, int side)
{
    const Point local{side * (neighbour.size.x + size.x) * halfACell, (neighbour.size.y - size.y) * halfACell};
    return {neighbour.pointAt(local), size, neighbour.angle};
}

/// The nearest first.
std::vector<Cell> nudges()
{
    std::vector<Cell> steps;
    for (const Cell step : Area::around({}, longestNudge))
        if (squaredDistance(step, {}) <= longestNudge * longestNudge)
            steps.push_back(step);
    std::ranges::stable_sort(steps, {}, [](Cell step) { return squaredDistance(step, {}); });
    return steps;
}

class Settling {
public:
    Settling(const World& world, const HeldBuilding& held, protocol::Grip grip)
        : m_world(world), m_held(held), m_rule((*world.rules)[held.kind]), m_grip(grip)
    {
        std::vector<BuildingId> seen{{}, held.itself};
        for (const Cell cell : held.footprint.bounds().grown(longestNudge + 2).within(mapArea(world))) {
            if (const BuildingId id = occupantsOf(world, cell).building; std::ranges::count(seen, id) == 0) {
                seen.push_back(id);
                m_neighbours.push_back(world.state.buildings[id].footprint);
            }
        }
    }

    Settled settle()
    {
        Footprint held = m_held.footprint;
        if (const std::optional<Settled> found = astrideTheRoad())
            return *found;
        if (const std::optional<Footprint> fronting = facingTheRoad(held)) {
            if (const std::optional<Settled> found = onTheRoad(*fronting))
                return *found;
            held.angle =
                m_grip.snapping == Snapping::Grid ? protocol::nearestRightAngle(fronting->angle) : fronting->angle;
        }
        for (const Cell step : nudges()) {
            const Point middle{held.middle.x + step.x * Point::perCell, held.middle.y + step.y * Point::perCell};
            if (const std::optional<Settled> found = settleAt({middle, held.size, held.angle}))
                return {found->footprint, step != Cell{} ? Snap::Nudged : found->snap};
        }
        return {onWholeCells(held)};
    }

private:
    bool fits(const Footprint& footprint)
    {
        // Many nudges come to the same place beside a neighbour.
        if (std::ranges::count(m_refused, footprint) > 0)
            return false;
        STEADING_COUNT("sites examined", 1);
        const auto cuts = [&](const Footprint& other) {
            return cutsInto(footprint, other) || cutsInto(other, footprint);
        };
        if (std::ranges::none_of(m_neighbours, cuts) && m_held.fits(footprint))
            return true;
        m_refused.push_back(footprint);
        return false;
    }

    std::optional<Settled> ifItFits(const Footprint& footprint, Snap snap)
    {
        return fits(footprint) ? std::optional(Settled{footprint, snap}) : std::nullopt;
    }

    std::optional<Settled> settleAt(const Footprint& wanted)
    {
        if (m_rule.siting != Siting::Anywhere && !m_grip.keepsAngle)
            return turnedToTheLand(wanted);
        if (m_grip.snapping == Snapping::Surroundings)
            for (const auto& [next, side] : placesBeside(wanted))
                if (gapBetween(next, m_held.footprint) <= longestNudge * Point::perCell && fits(next))
                    return Settled{next, Snap::Neighbour};
        return ifItFits(onWholeCells(wanted), Snap::None);
    }

    /// A gate or a pavement that is held over a road lies square to it, and a lamp takes the road's cell.
    std::optional<Settled> astrideTheRoad()
    {
        Footprint held = m_held.footprint;
        if (!m_rule.onRoads || !hasRoad(m_world, held.middle.cell()))
            return std::nullopt;
        if (m_grip.snapping == Snapping::Surroundings && held.size != Cell{1, 1}) {
            const RoadPlace road = middleOfRoad(m_world, held.middle.cell());
            held = {road.on, held.size, m_grip.keepsAngle ? held.angle : angleFacing(road.along)};
        }
        return ifItFits(onWholeCells(held), Snap::Road);
    }

    std::optional<Settled> onTheRoad(const Footprint& fronting)
    {
        if (m_grip.snapping != Snapping::Surroundings)
            return std::nullopt;
        for (const auto& [next, side] : placesBeside(fronting))
            if (const std::optional<Settled> found = alongTheRoadFrom(next, side))
                return found;
        return ifItFits(fronting, Snap::Road);
    }

    std::optional<Footprint> facingTheRoad(const Footprint& wanted) const
    {
        if (m_grip.keepsAngle || m_rule.siting != Siting::Anywhere)
            return std::nullopt;
        const std::optional<orders::Build> order =
            facingRoad(m_world, m_held.kind, wanted.middle, m_rule.dragged() ? wanted.size : Cell{}, m_held.itself);
        if (!order)
            return std::nullopt;
        // Far enough for a pointer on the road itself, and no further, so that a second row can be built behind.
        const int pull = (wanted.size.y + 3) * halfACell;
        const Footprint fronting = footprintOf(*m_world.rules, *order);
        return gapBetween(fronting, wanted) <= pull ? std::optional(fronting) : std::nullopt;
    }

    /// Those that are close enough to draw it, each with its side of the neighbour.
    std::vector<std::pair<Footprint, int>> placesBeside(const Footprint& wanted) const
    {
        const int pull = std::min(wanted.size.x * halfACell, 5 * Point::perCell / 4);
        std::vector<std::pair<Footprint, int>> places;
        for (const Footprint& neighbour : m_neighbours)
            for (const int side : {-1, 1})
                if (const Footprint next = beside(neighbour, wanted.size, side);
                    gapBetween(next, wanted) <= pull && (!m_grip.keepsAngle || next.angle == wanted.angle))
                    places.emplace_back(next, side);
        return places;
    }

    /// On a bend the walls cannot meet all along, so it edges away until the corners clear.
    std::optional<Settled> alongTheRoadFrom(const Footprint& next, int side)
    {
        for (int away = 0; away <= Point::perCell; away += Point::perCell / 4) {
            const auto fronting = facingTheRoad({next.pointAt({side * away, 0}), next.size, next.angle});
            if (fronting && fits(*fronting))
                return Settled{*fronting, Snap::Road};
        }
        return std::nullopt;
    }

    /// Of the angles that a shore or a hillside allows, the middle one looks squarest to it.
    std::optional<Settled> turnedToTheLand(const Footprint& wanted)
    {
        const int step = m_grip.snapping == Snapping::Grid || m_rule.siting == Siting::Span ? Angle::right : 15;
        const auto turnedTo = [&](int degrees) {
            return onWholeCells({wanted.middle, wanted.size, Angle::of(degrees)});
        };
        std::vector<int> allowed;
        Point sum;
        for (int degrees = 0; degrees < Angle::full; degrees += step) {
            if (fits(turnedTo(degrees))) {
                allowed.push_back(degrees);
                sum = {sum.x + cosine(Angle(degrees)), sum.y + sine(Angle(degrees))};
            }
        }
        if (allowed.empty())
            return std::nullopt;
        const Angle mean = sum == Point{} ? wanted.angle : angleOf(sum);
        return Settled{turnedTo(std::ranges::max(allowed, {}, [&](int one) { return cosine(Angle(one) - mean); }))};
    }

    const World& m_world;
    const HeldBuilding& m_held;
    const BuildingRule& m_rule;
    protocol::Grip m_grip;
    std::vector<Footprint> m_neighbours;
    std::vector<Footprint> m_refused;
};

} // namespace

Footprint onWholeCells(const Footprint& footprint)
{
    if (!footprint.angle.isRight())
        return footprint;
    const Cell size = footprint.angle.isSideways() ? Cell{footprint.size.y, footprint.size.x} : footprint.size;
    const Cell corner = footprint.middle.cell() - Cell::at(size.x / 2, size.y / 2);
    return Footprint::over({corner, corner + size - Cell{1, 1}}, footprint.angle);
}

Settled settle(const World& world, const HeldBuilding& held, protocol::Grip grip)
{
    return grip.snapping == Snapping::Off ? Settled{held.footprint} : Settling(world, held, grip).settle();
}

} // namespace steading::reports
