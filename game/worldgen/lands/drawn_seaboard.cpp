#include "game/worldgen/lands/seaboard.h"
#include "game/worldgen/mapped_grid.h"
#include "game/worldgen/noise.h"

#include <cstdlib>

namespace steading {
namespace {

/// A ridge of rock that stands out of the sea: a headland, an arm of the harbour, or an island.
struct Skerry {
    Cell from;
    Cell to;
    int firstRadius = 0;
    int lastRadius = 0;
    int height = 0; ///< Like the radii, in cells.

    /// In sixteenths of a cell, and negative outside it.
    int inside(Cell place) const
    {
        const Cell way = to - from;
        const int along = (place.x - from.x) * way.x + (place.y - from.y) * way.y;
        const int share = std::clamp(along * unit / std::max(squaredDistance(from, to), 1), 0, unit);
        const int dx = (place.x - from.x) * fine - way.x * fine * share / unit;
        const int dy = (place.y - from.y) * fine - way.y * fine * share / unit;
        return firstRadius * fine + (lastRadius - firstRadius) * fine * share / unit - squareRoot(dx * dx + dy * dy);
    }
    Area surroundings() const { return Area::between(from, to).grown(std::max(firstRadius, lastRadius) + 30); }
};

/// All its places are as the compass sees them, with the sea at the bottom.
class Shoreline {
public:
    Shoreline(const TerrainPlan& plan, RandomStream& random, int mouthColumn)
        : m_seed(random.next()), m_side(plan.side), m_mouthColumn(mouthColumn)
    {
        m_slant = random.between(-22, 22);
        m_coveRadius = random.between(14, 21);
        const int aside = (m_coveRadius + random.between(44, 58)) * (mouthColumn < plan.side / 2 ? 1 : -1);
        m_cove = Cell::at(mouthColumn + aside, rowAt(mouthColumn + aside) - random.between(0, 12));
        addHarbourArms(aside > 0 ? 1 : -1, random);
        addHeadlands(random);
        addIslands(random);
    }

    static int usualRow(int side) { return side * 5 / 8; }
    Cell cove() const { return m_cove; }
    const std::vector<Skerry>& skerries() const { return m_skerries; }

    int toSeaFromMainland(Cell place) const
    {
        const int wildness = unit / 3 + ramp(std::abs(place.x - m_cove.x), 25, 70) * 2 / 3;
        return (rowAt(place.x) - place.y) * fine +
               fractalNoise(m_seed + 4, place, 50) * wildness / unit * 17 * fine / unit;
    }
    int toCove(Cell place) const
    {
        return -Skerry{m_cove, m_cove + Cell::at(0, 2 * m_coveRadius), m_coveRadius, m_coveRadius / 2}.inside(place) +
               fractalNoise(m_seed + 12, place, 30) * fine * 5 / unit;
    }
    int ruggedness(Cell place) const { return fractalNoise(m_seed + 8, place, 21) * fine * 9 / (2 * unit); }

private:
    int rowAt(int column) const
    {
        const int bays = noise(m_seed, Cell::at(column, 0), 70 + m_side / 6) * (16 + m_side / 14) / unit;
        return usualRow(m_side) + bays + (column - m_side / 2) * m_slant / 100;
    }

    /// A high arm on the side away from the river curls round the cove. The other is a spit of sand, or a low ridge.
    void addHarbourArms(int outwards, RandomStream& random)
    {
        const int reach = m_coveRadius + 7;
        const int length = random.between(12, 22);
        const int height = random.between(6, 9);
        const Cell elbow = m_cove + Cell::at(outwards * reach, length);
        m_skerries.push_back({m_cove + Cell::at(outwards * (reach + 8), -2), elbow, 11, 8, height});
        m_skerries.push_back({elbow, m_cove + Cell::at(outwards * random.between(2, 12), length + 19), 8, 5, height});
        const Cell tip = m_cove + Cell::at(-outwards * (reach - random.between(3, 8)), length + random.between(-2, 4));
        m_skerries.push_back({m_cove + Cell::at(-outwards * (reach + 4), -4), tip, 8, 4, random.chance(1, 2) ? 0 : 3});
    }

    void addHeadlands(RandomStream& random)
    {
        for (int column = random.between(10, 40); column < m_side; column += random.between(40, 95)) {
            if (std::abs(column - m_cove.x) < m_coveRadius + 46 || std::abs(column - m_mouthColumn) < 42)
                continue;
            const Cell root = Cell::at(column, rowAt(column) - 14);
            const int lean = random.between(-14, 14);
            const Cell tip = root + Cell::at(lean, random.between(34, 52));
            m_skerries.push_back({root, tip, 15, 6, random.between(6, 10)});
            m_skerries.push_back({tip + Cell::at(lean / 2, 13), tip + Cell::at(lean / 2, 14), 3, 3, 5}); // a stack
        }
    }

    void addIslands(RandomStream& random)
    {
        const int count = 3 + m_side * m_side / 22'000;
        for (int placed = 0, tries = 0; placed < count && tries < 60 * count; ++tries) {
            const int radius = placed % 3 == 0 ? random.between(10, 14 + m_side / 128) : random.between(4, 8);
            const int column = random.between(24, m_side - 24);
            const Cell middle = Cell::at(column, random.between(m_side / 2, m_side - 14 - radius));
            const auto isNear = [&](const Skerry& other) {
                return other.inside(middle) > -(radius * 3 / 2 + 9) * fine;
            };
            if (middle.y < rowAt(column) + radius + 20 || std::ranges::any_of(m_skerries, isNear))
                continue;
            const int across = random.between(-radius, radius);
            m_skerries.push_back({middle, middle + Cell::at(across, random.between(-radius, radius) / 2), radius,
                                  radius * 2 / 3, random.between(0, 2 + radius / 2)});
            ++placed;
        }
    }

    std::uint64_t m_seed;
    int m_side;
    int m_mouthColumn;
    int m_slant = 0; ///< Rows in a hundred columns.
    int m_coveRadius = 0;
    Cell m_cove;
    std::vector<Skerry> m_skerries;
};

} // namespace

Seaboard drawnSeaboard(const TerrainPlan& plan, unsigned threads)
{
    RandomStream random = RandomStream::of(plan.seed, 73);
    const Compass compass{plan.side, random.below(4)};
    Seaboard seaboard{.river = windingCourse(random.next(), compass, plan.side, std::nullopt)};
    const Shoreline shore(
        plan, random,
        compass.fromMap(seaboard.river[static_cast<std::size_t>(Shoreline::usualRow(plan.side))].cell()).x);
    const auto isAtSea = [&](Fine point) { return shore.toSeaFromMainland(compass.fromMap(point.cell())) < -5 * fine; };
    seaboard.river.erase(std::ranges::find_if(seaboard.river, isAtSea), seaboard.river.end());
    seaboard.harbour = compass.toMap(shore.cove());
    seaboard.toSea = mapped<int>(plan.side + 1, threads,
                                 [&](Cell corner) { return shore.toSeaFromMainland(compass.fromMap(corner)); });
    for (const Cell place : Area::around(shore.cove(), 80))
        if (const Cell corner = compass.toMap(place); seaboard.toSea.contains(corner))
            seaboard.toSea[corner] = std::min(seaboard.toSea[corner], shore.toCove(place));
    seaboard.headlands = Grid<int>::filled(plan.side + 1, plan.side + 1);
    for (const Skerry& skerry : shore.skerries()) {
        for (const Cell place : skerry.surroundings().within(seaboard.toSea.area())) {
            const Cell corner = compass.toMap(place);
            const int inside = skerry.inside(place) + shore.ruggedness(place);
            const int height = skerry.height * heightPerCell * ramp(inside, -14 * fine, 3 * fine) / unit;
            seaboard.toSea[corner] = std::max(seaboard.toSea[corner], inside);
            seaboard.headlands[corner] = std::max(seaboard.headlands[corner], height);
        }
    }
    return seaboard;
}

} // namespace steading
