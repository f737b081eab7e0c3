#include "game/base/geometry/curve.h"

#include <bit>
#include <cstdlib>

namespace steading {
namespace {

constexpr std::int64_t wholeCell = Point::perCell;

std::int64_t squaredGap(Point one, Point other)
{
    const std::int64_t across = std::int64_t{one.x} - other.x;
    const std::int64_t down = std::int64_t{one.y} - other.y;
    return across * across + down * down;
}

/// In whole cells, and never zero.
std::int64_t chordBetween(Cell one, Cell other)
{
    return std::max<std::int64_t>(distanceBetween(Point::centreOf(one), Point::centreOf(other)) / wholeCell, 1);
}

/// Its parameter runs over the length of its two chords, in the units of a `Point`. Spacing the three cells by their
/// chords keeps it from swinging wide when `through` is near one end.
class Parabola {
public:
    explicit Parabola(const Curve& curve)
        : m_curve(curve), m_first(curve.isStraight() ? 0 : chordBetween(curve.from, curve.through)),
          m_second(chordBetween(curve.isStraight() ? curve.from : curve.through, curve.to))
    {
    }

    std::int64_t end() const { return (m_first + m_second) * wholeCell; }

    Point at(std::int64_t place) const
    {
        const auto [from, through, to] = m_curve;
        const Point start = Point::centreOf(from);
        return {start.x + offset(place, through.x - from.x, to.x - from.x),
                start.y + offset(place, through.y - from.y, to.y - from.y)};
    }

private:
    /// Lagrange's form, along one axis.
    int offset(std::int64_t place, int toThrough, int toEnd) const
    {
        if (m_first == 0)
            return static_cast<int>(place * toEnd / m_second);
        const std::int64_t bulge = place * (end() - place) / wholeCell * toThrough / (m_first * m_second);
        const std::int64_t reach = place * (place - m_first * wholeCell) / wholeCell * toEnd;
        return static_cast<int>(bulge + reach / ((m_first + m_second) * m_second));
    }

    Curve m_curve;
    std::int64_t m_first;
    std::int64_t m_second;
};

/// Adds the cells that a straight line enters, along one axis at a time.
void traceCells(Point from, Point to, std::vector<Cell>& cells)
{
    constexpr int cellBits = std::countr_zero(unsigned{Point::perCell});
    struct Axis {
        int step;
        int crossings;
        std::int64_t length;
        std::int64_t toBorder;
    };
    const auto axisOf = [](int start, int end) {
        const int within = start & (Point::perCell - 1);
        return Axis{end > start ? 1 : -1, std::abs((end >> cellBits) - (start >> cellBits)), std::abs(end - start),
                    end > start ? wholeCell - within : within};
    };
    Axis x = axisOf(from.x, to.x);
    Axis y = axisOf(from.y, to.y);
    while (x.crossings + y.crossings > 0) {
        const bool sideways = y.crossings == 0 || (x.crossings > 0 && x.toBorder * y.length < y.toBorder * x.length);
        Axis& crossed = sideways ? x : y;
        --crossed.crossings;
        crossed.toBorder += wholeCell;
        const Cell next = cells.back() + (sideways ? Cell::at(x.step, 0) : Cell::at(0, y.step));
        cells.push_back(next);
    }
}

} // namespace

std::vector<Point> pointsOf(const Curve& curve)
{
    const Parabola parabola(curve);
    std::vector<Point> points;
    for (std::int64_t place = 0; place <= parabola.end(); place += wholeCell / 2)
        points.push_back(parabola.at(place));
    return points;
}

std::vector<Cell> cellsOf(const Curve& curve)
{
    const std::vector<Point> points =
        curve.isStraight() ? std::vector{Point::centreOf(curve.from), Point::centreOf(curve.to)} : pointsOf(curve);
    std::vector<Cell> cells{curve.from};
    for (std::size_t next = 1; next < points.size(); ++next)
        traceCells(points[next - 1], points[next], cells);
    return cells;
}

RoadPlace nearestOn(const Curve& curve, Point point)
{
    constexpr std::int64_t stride = 2 * wholeCell;
    const Parabola parabola(curve);
    std::int64_t best = 0;
    std::int64_t least = squaredGap(parabola.at(0), point);
    const auto weigh = [&](std::int64_t place) {
        place = std::clamp<std::int64_t>(place, 0, parabola.end());
        if (const std::int64_t gap = squaredGap(parabola.at(place), point); gap < least) {
            least = gap;
            best = place;
        }
    };
    for (std::int64_t place = stride; place < parabola.end() + stride; place += stride)
        weigh(place);
    for (std::int64_t step = stride / 2; step >= 2; step /= 2)
        for (const std::int64_t place : {best - step, best + step})
            weigh(place);
    // A parabola's chord is parallel to its tangent halfway along.
    return {parabola.at(best), wayBetween(parabola.at(best - stride), parabola.at(best + stride))};
}

int distanceBetween(Point one, Point other)
{
    const std::int64_t square = squaredGap(one, other);
    std::int64_t root = 0;
    for (std::int64_t bit = std::int64_t{1} << (std::bit_width(static_cast<std::uint64_t>(square)) / 2); bit > 0;
         bit /= 2)
        root += (root + bit) * (root + bit) <= square ? bit : 0;
    return static_cast<int>(root);
}

Point wayBetween(Point from, Point to)
{
    const int length = distanceBetween(from, to);
    if (length == 0)
        return {Point::perCell, 0};
    return {static_cast<int>((to.x - from.x) * wholeCell / length),
            static_cast<int>((to.y - from.y) * wholeCell / length)};
}

} // namespace steading
