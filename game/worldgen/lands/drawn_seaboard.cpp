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
        const int aside = mouthColumn < plan.side / 2 ? 66 : -66;
        m_cove = Cell::at(mouthColumn + aside, usualRow(plan.side) - 4);
        // The arms curl round the cove, and leave it a narrow mouth.
        for (const int hand : {-1, 1}) {
            const Cell elbow = m_cove + Cell::at(hand * 23, 15);
            const int height = hand * aside > 0 ? random.between(6, 8) : 3;
            m_skerries.push_back({m_cove + Cell::at(hand * 27, 2), elbow, 8, 7, height});
            m_skerries.push_back({elbow, m_cove + Cell::at(hand * 11, 27 + hand * 2), 7, 4, height});
        }
        addHeadlands(random);
        addIslands(random);
    }

    static int usualRow(int side) { return side * 5 / 8; }
    Cell cove() const { return m_cove; }
    const std::vector<Skerry>& skerries() const { return m_skerries; }

    int toSeaFromMainland(Cell place) const
    {
        return (rowAt(place.x) - place.y) * fine +
               fractalNoise(m_seed + 4, place, 56) * wildness(place.x) * 13 / unit * fine / unit;
    }
    int toCove(Cell place) const
    {
        return -Skerry{m_cove, m_cove + Cell{0, 8}, 17, 15}.inside(place) + ruggedness(place) / 3;
    }
    int ruggedness(Cell place) const { return fractalNoise(m_seed + 8, place, 17) * fine * 4 / unit; }

private:
    /// The shore keeps to its usual row near the harbour and the river, so that they meet it.
    int wildness(int column) const
    {
        return unit / 4 + ramp(std::abs(column - (m_cove.x + m_mouthColumn) / 2), 50, 110) * 3 / 4;
    }
    int rowAt(int column) const
    {
        const int bays = noise(m_seed, Cell::at(column, 0), 60 + m_side / 6) * (14 + m_side / 14) / unit;
        return usualRow(m_side) + bays * (wildness(column) - unit / 4) / unit;
    }

    void addHeadlands(RandomStream& random)
    {
        for (int column = random.between(10, 40); column < m_side; column += random.between(40, 95)) {
            if (std::abs(column - m_cove.x) < 56 || std::abs(column - m_mouthColumn) < 42)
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
        for (int placed = 0, tries = 0; placed < count && tries < 30 * count; ++tries) {
            const int radius = random.between(4, placed % 3 == 0 ? 12 + m_side / 128 : 8);
            const int column = random.between(24, m_side - 24);
            const Cell middle = Cell::at(column, random.between(usualRow(m_side), m_side - 14 - radius));
            const auto isNear = [&](const Skerry& other) { return other.inside(middle) > -(2 * radius + 8) * fine; };
            if (middle.y < rowAt(column) + radius + 24 || std::ranges::any_of(m_skerries, isNear))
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
    Cell m_cove;
    std::vector<Skerry> m_skerries;
};

} // namespace

Seaboard drawnSeaboard(const TerrainPlan& plan, unsigned threads)
{
    RandomStream random = RandomStream::of(plan.seed, 73);
    const Compass compass{plan.side, random.below(4)};
    Seaboard seaboard{.river = windingCourse(random.next(), compass, Shoreline::usualRow(plan.side) + 6, std::nullopt)};
    const Shoreline shore(plan, random, compass.fromMap(seaboard.river.back().cell()).x);
    seaboard.harbour = compass.toMap(shore.cove());
    seaboard.toSea = mapped<int>(plan.side + 1, threads,
                                 [&](Cell corner) { return shore.toSeaFromMainland(compass.fromMap(corner)); });
    for (const Cell place : Area::around(shore.cove(), 70))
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
