// `rowAlong` of frontage.h. Each building stands on a chord of the line of fronts, as close to the last as it can.
#include "game/sim/orders/frontage.h"
#include "game/sim/orders/siting.h"
#include "game/world/streets.h"

namespace steading {
namespace {

Point stepBetween(Point from, Point to)
{
    return {to.x - from.x, to.y - from.y};
}

/// A line through points, measured along its length. It runs on straight past both ends.
class FrontLine {
public:
    void add(Point point)
    {
        const int step = m_points.empty() ? 0 : lengthOf(stepBetween(m_points.back(), point));
        if (step == 0 && !m_points.empty())
            return;
        m_distances.push_back(length() + step);
        m_points.push_back(point);
    }

    int length() const { return m_distances.empty() ? 0 : m_distances.back(); }

    Point at(int distance) const
    {
        if (m_points.size() == 1)
            return {m_points.front().x + distance, m_points.front().y};
        const auto after = std::upper_bound(m_distances.begin() + 1, m_distances.end() - 1, distance);
        const auto index = static_cast<std::size_t>(after - m_distances.begin()) - 1;
        const Point way = stepBetween(m_points[index], m_points[index + 1]);
        const std::int64_t part = distance - m_distances[index];
        const int whole = m_distances[index + 1] - m_distances[index];
        return {m_points[index].x + static_cast<int>(way.x * part / whole),
                m_points[index].y + static_cast<int>(way.y * part / whole)};
    }

    /// Its middle, and the angle of the chord there.
    Footprint chord(int from, int span) const
    {
        const Point start = at(from);
        const Point end = at(from + span);
        return {{(start.x + end.x) / 2, (start.y + end.y) / 2}, {}, angleOf(stepBetween(start, end))};
    }

private:
    std::vector<Point> m_points;
    std::vector<int> m_distances;
};

/// Where a row runs.
struct Course {
    FrontLine line;
    Angle turn;     ///< From the way that the line runs to the way that the fronts do.
    int behind = 0; ///< From the line to the buildings' middles.
};

Course straightCourse(Point from, Point to)
{
    Course course;
    const Point half = turned({Point::perCell / 2, 0}, angleOf(stepBetween(from, to)));
    course.line.add({from.x - half.x, from.y - half.y});
    course.line.add({to.x + half.x, to.y + half.y});
    return course;
}

std::optional<Course> streetCourse(const World& world, const BuildingRule& rule, Point from, Point to)
{
    const std::optional<RoadPlace> start = roadNear(world, from, rule.size.y + 1);
    const std::optional<RoadPlace> end = roadNear(world, to, rule.size.y + 1);
    if (!start || !end)
        return std::nullopt;
    FrontLine centre;
    for (const Point point : followRoad(world, start->on, end->on))
        centre.add(point);
    if (centre.length() < Point::perCell)
        return std::nullopt;

    constexpr int smoothing = 3 * Point::perCell / 2;
    const auto frameAt = [&](int distance) {
        const int first = std::max(distance - smoothing, 0);
        return Footprint{centre.at(distance),
                         {},
                         centre.chord(first, std::min(distance + smoothing, centre.length()) - first).angle};
    };
    const int startSide = frameAt(0).localOf(from).y;
    const int endSide = frameAt(centre.length()).localOf(to).y;
    const bool isAhead = (std::abs(startSide) > Point::perCell / 2 ? startSide : endSide) > 0;
    Course course{.turn = isAhead ? Facing::North : Facing::South, .behind = rule.size.y * Point::perCell / 2};
    const int pieces = centre.length() / Point::perCell;
    for (int piece = 0; piece <= pieces; ++piece)
        course.line.add(
            frameAt(centre.length() * piece / pieces).pointAt({0, isAhead ? frontFromRoad : -frontFromRoad}));
    return course;
}

class RowLayer {
public:
    RowLayer(const World& world, BuildingKind kind, Course course)
        : m_world(world), m_kind(kind), m_rule((*world.rules)[kind]), m_course(std::move(course)),
          m_width(m_rule.size.x * Point::perCell)
    {
    }

    RowOfSites lay()
    {
        constexpr int betweenOrnaments = 3 * Point::perCell;
        const int stride = m_width + (m_rule.isOrnament() && !m_rule.joins ? betweenOrnaments : 0);
        const int last = std::max(m_course.line.length() - m_width / 2, 0);
        int start = 0;
        int gapBegins = 0;
        while (start <= last && m_row.size() < orders::mostInAGroup) {
            const std::optional<int> placed = placeFrom(start);
            if (placed)
                noteSkipped(gapBegins, *placed - m_width / 2, stride);
            start = placed ? *placed + stride : start + Point::perCell;
            gapBegins = placed ? start : gapBegins;
        }
        if (start <= last)
            skip(start, {Message{"a row has at most %1 at a time", static_cast<int>(orders::mostInAGroup)}});
        else
            noteSkipped(gapBegins, last, stride);
        return {std::move(m_row), std::move(m_skipped)};
    }

private:
    static constexpr int nudge = Point::perCell / 8;

    /// Within a cell of `start`. A turned wall covers cells in steps, so a nudge often frees one or closes a pocket.
    std::optional<int> placeFrom(int start)
    {
        for (const int slide : {0, -1, 1, -2, 2, 3, 4, 5, 6, 7})
            for (const int back : {0, 1, 2, 4})
                if (tryAt(start + slide * nudge, back * nudge))
                    return start + slide * nudge;
        return std::nullopt;
    }

    orders::Build orderAt(int start, int back) const
    {
        Footprint front = m_course.line.chord(start, m_width);
        front.angle = front.angle + m_course.turn;
        return buildAt(*m_world.rules, m_kind, front.pointAt({0, -m_course.behind - back}), front.angle);
    }

    void skip(int start, const Refusal& why)
    {
        m_skipped.push_back({placementOf(*m_world.rules, orderAt(start, 0)), why});
    }

    /// Those that would have begun from `first` to `last`. The row's own buildings are not given as the cause, unless
    /// there is no other.
    void noteSkipped(int first, int last, int stride)
    {
        for (int start = first; start <= last && m_skipped.size() < orders::mostInAGroup; start += stride) {
            const orders::Build order = orderAt(start, 0);
            Result<Placement, Refusal> place = checkSite(m_world, order);
            if (place)
                place = checkSite(m_world, order, m_assumed);
            skip(start, place ? Refusal{MessageKey{"the bend is too sharp for it"}, order.corner} : place.error());
        }
    }

    bool tryAt(int start, int back)
    {
        const orders::Build order = orderAt(start, back);
        const Footprint footprint = footprintOf(*m_world.rules, order);
        if (std::exchange(m_lastTried, footprint) == footprint || cutsIntoTheLast(footprint))
            return false;
        const Result<Placement, Refusal> place = checkSite(m_world, order, m_assumed);
        if (!place)
            return false;
        m_assumed.placed.push_back({m_kind, *place});
        m_row.push_back(order);
        return true;
    }

    /// Inside a bend their backs would meet before their fronts, though they may share no cell.
    bool cutsIntoTheLast(const Footprint& footprint) const
    {
        if (m_row.empty())
            return false;
        const Footprint& last = m_assumed.placed.back().place.footprint;
        const int side = m_course.turn == Angle() ? 1 : -1;
        const Point corner =
            last.localOf(footprint.pointAt({-side * m_width / 2, -m_rule.size.y * Point::perCell / 2}));
        return side * corner.x < m_width / 2 - Point::perCell / 2 &&
               std::abs(corner.y) < m_rule.size.y * Point::perCell;
    }

    const World& m_world;
    BuildingKind m_kind;
    const BuildingRule& m_rule;
    Course m_course;
    int m_width;
    Assumed m_assumed;
    Footprint m_lastTried; ///< At a right angle, many nudges come to the same cells.
    std::vector<orders::Build> m_row;
    std::vector<MemberPlan> m_skipped;
};

} // namespace

RowOfSites rowAlong(const World& world, BuildingKind kind, Point from, Point to)
{
    if (faultOfKind(world, kind))
        return {};
    const std::optional<Course> street = streetCourse(world, (*world.rules)[kind], from, to);
    return RowLayer(world, kind, street ? *street : straightCourse(from, to)).lay();
}

} // namespace steading
