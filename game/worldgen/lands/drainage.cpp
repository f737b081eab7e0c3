#include "game/worldgen/lands/drainage.h"

#include "game/worldgen/noise.h"

#include <limits>

namespace steading {
namespace {

/// In points of a course: between two falls of a stream, and from a fall to a junction.
constexpr int fallRoom = 9;
constexpr int leastDrop = heightPerCell * 5 / 4;
constexpr int usualDrop = heightPerCell * 3;

int cellsBetween(Cell a, Cell b)
{
    return squareRoot(squaredDistance(a, b));
}

/// Shares a drop among as many falls as it needs and there is room for, between two points of the course.
std::vector<Brook::Fall> cascade(int first, int last, int drop)
{
    if (drop < leastDrop || last < first)
        return {};
    const int count = std::min((drop + usualDrop - 1) / usualDrop, 1 + (last - first) / (fallRoom + 4));
    std::vector<Brook::Fall> falls;
    falls.reserve(static_cast<std::size_t>(std::max(count, 0)));
    for (int i = 0; i < count; ++i)
        falls.push_back({count == 1 ? (first + last) / 2 : first + (last - first) * i / (count - 1),
                         std::min(drop / count, usualDrop * 3 / 2)});
    return falls;
}

} // namespace

Fine Compass::toMap(Fine place) const
{
    const int down = turn < 2 ? place.y : side * fine - place.y;
    return turn % 3 == 0 ? Fine{place.x, down} : Fine{down, place.x};
}

Cell Compass::fromMap(Cell cell) const
{
    const Cell turned = turn % 3 == 0 ? cell : Cell{cell.y, cell.x};
    return Cell::at(turned.x, turn < 2 ? turned.y : side - turned.y);
}

std::vector<Fine> windingCourse(std::uint64_t seed, Compass compass, int end, const std::optional<Grid<int>>& picture)
{
    constexpr int smoothing = 8;
    std::vector<int> low = picture ? lowestWay(*picture, compass.turn % 3 != 0) : std::vector<int>();
    if (compass.turn >= 2)
        std::ranges::reverse(low);
    std::vector<Fine> course;
    for (int row = 0; row <= end; ++row) {
        int column = 0;
        for (int near = row - smoothing; near <= row + smoothing; ++near) {
            column += noise(seed, Cell::at(near, 0), 36) * 22 * fine / unit;
            column += picture ? low[static_cast<std::size_t>(std::clamp(near, 0, compass.side))] * fine
                              : compass.side * fine / 2 + noise(seed + 1, Cell::at(near, 0), 150) * 40 * fine / unit;
        }
        course.push_back(compass.toMap(Fine{column / (2 * smoothing + 1), row * fine}));
    }
    return course;
}

void Drainage::addBrook(const Brook& brook)
{
    m_map.add(brook);
    std::vector<Cell>& cells = m_courses.emplace_back();
    const Area onMap{{0, 0}, m_map.level.area().max - Cell{1, 1}};
    for (int index = 0; index < std::ssize(brook.course); ++index) {
        const Cell cell = brook.course[static_cast<std::size_t>(index)].cell();
        if (!onMap.contains(cell))
            continue;
        cells.push_back(cell);
        if (index % 3 == 0)
            m_outlets.push_back(
                {cell, brook.halfWidthAt(index) / fine, brook.levelAt(index), brook.toNearestFall(index) > fallRoom});
    }
}

void Drainage::addMere(const Mere& mere)
{
    m_map.add(mere);
    // A ragged shore leaves ponds beside the lake, which lead nowhere.
    const auto seesMiddle = [&](Cell corner) {
        const Cell way = mere.middle - corner;
        const int steps = cellsBetween(corner, mere.middle);
        for (int step = 1; step < steps; ++step)
            if (m_map.toShore[corner + Cell::at(way.x * step / steps, way.y * step / steps)] > -fine / 2)
                return false;
        return true;
    };
    for (const Cell corner : Area::around(mere.middle, mere.reach()).within(m_map.level.area()))
        if (corner.x % 4 == 0 && corner.y % 4 == 0 && m_map.toShore[corner] < -fine &&
            m_map.kind[corner] == Terrain::Lake)
            m_outlets.push_back({corner, 3, m_map.level[corner], seesMiddle(corner)});
}

void Drainage::keepClear(Cell middle, int radius)
{
    m_keptClear.push_back({middle, radius});
}

std::optional<Brook> Drainage::streamFrom(const Mere& mere, const Outlet& outlet) const
{
    Brook stream{streamCourse(mere.seed, mere.middle, outlet.cell), fine * 3 / 2, fine * 2, 0, outlet.level};
    int leaves = 0;
    int joins = 0;
    for (; joins < std::ssize(stream.course); ++joins) {
        const Cell cell = stream.course[static_cast<std::size_t>(joins)].cell();
        const auto isCrossed = [&](const Outlet& kept) { return cellsBetween(kept.cell, cell) < kept.radius; };
        if (!m_map.level.contains(cell) || std::ranges::any_of(m_keptClear, isCrossed))
            return std::nullopt;
        leaves = mere.toShore(cell) < 3 * fine ? joins : leaves;
        if (m_map.toShore[cell] < 4 * fine)
            break;
    }
    for (auto index = static_cast<std::size_t>(joins); index < stream.course.size(); ++index)
        if (const Cell cell = stream.course[index].cell();
            !m_map.level.contains(cell) || (m_map.toShore[cell] < 4 * fine && m_map.level[cell] != outlet.level))
            return std::nullopt;
    stream.falls = cascade(leaves + 3, joins - 4, mere.level - outlet.level);
    return stream;
}

bool Drainage::addTributary(Mere mere, int clearance)
{
    const auto gapTo = [&](const Outlet& other) { return cellsBetween(other.cell, mere.middle) - other.radius; };
    if (std::ranges::any_of(m_keptClear, [&](const Outlet& kept) { return gapTo(kept) < mere.length; }))
        return false;
    const int near = mere.reach() + 2 * clearance + 16;
    std::pair<int, const Outlet*> nearest(std::numeric_limits<int>::max(), nullptr);
    for (const Outlet& outlet : m_outlets) {
        const int away = squaredDistance(outlet.cell, mere.middle);
        if (away < near * near && mere.toShore(outlet.cell) < (clearance + outlet.radius) * fine)
            return false;
        if (outlet.open && away < nearest.first)
            nearest = {away, &outlet};
    }
    const std::optional<Brook> stream = nearest.second ? streamFrom(mere, *nearest.second) : std::nullopt;
    if (!stream)
        return false;
    mere.level = stream->levelAt(0);
    addBrook(*stream);
    addMere(mere);
    return true;
}

void Drainage::writeCourses(Ground& ground) const
{
    ground.river = m_courses.front();
    ground.streams.assign(m_courses.begin() + 1, m_courses.end());
}

} // namespace steading
