// Finds the nearest of some set of things on the map, as the crow flies. The answer depends only on what is in the set:
// ties go to the lower id, never to whichever was met first. walks.h turns it into the nearest on foot.
#pragma once

#include "game/base/cell.h"
#include "game/base/id.h"
#include "game/profile/zone.h"

#include <algorithm>
#include <vector>

namespace steading {

template <class Row>
struct Placed {
    Id<Row> id;
    Cell cell;

    bool operator==(const Placed&) const = default;
};

/// For a search that accepts whatever it finds.
inline constexpr auto everyOne = [](const auto&...) { return true; };

/// The map is cut into square districts. Each row of them lists its things from west to east, and has a bit for each
/// district that holds any, so a search passes over empty land without looking at it.
template <class Row>
class PlaceIndex {
public:
    /// Empties it, keeping its memory.
    void reset(int mapHeight)
    {
        m_bands.resize(static_cast<std::size_t>((mapHeight + districtSide - 1) / districtSide));
        for (auto band = m_bands.begin(); m_size > 0 && band != m_bands.end(); ++band) {
            band->occupied = 0;
            band->items.clear();
        }
        m_size = 0;
    }

    /// Adds or removes one, whether or not it was there.
    void set(Id<Row> id, Cell cell, bool present)
    {
        if (present || (m_size > 0 && (bandAt(cell.y).occupied & districts(cell.x, cell.x)) != 0))
            change({id, cell}, present);
    }

    int size() const { return m_size; }
    bool empty() const { return m_size == 0; }

    /// The nearest that `accepts`, at most `reach` cells away. `accepts` is asked in no fixed order and not about all,
    /// so it must change nothing.
    template <class Accepts>
    Id<Row> nearest(Cell from, int reach, const Accepts& accepts) const
    {
        return nearestPlaced(from, reach * 10, [&](Placed<Row> item) { return static_cast<bool>(accepts(item.id)); })
            .id;
    }

    /// Likewise, with `furthest` in the unit of `walkingDistance`.
    template <class Accepts>
    Placed<Row> nearestPlaced(Cell from, int furthest, const Accepts& accepts) const
    {
        if (empty())
            return {};
        Nearest best{.distance = furthest + 1};
        const int last = static_cast<int>(m_bands.size()) - 1;
        for (int above = std::clamp(from.y / districtSide, 0, last), below = above + 1; above >= 0 || below <= last;) {
            const int gapAbove = from.y - (above + 1) * districtSide + 1;
            const int gapBelow = below * districtSide - from.y;
            const bool upwards = below > last || (above >= 0 && gapAbove <= gapBelow);
            if ((upwards ? gapAbove : gapBelow) * 10 > best.distance)
                break;
            search(m_bands[static_cast<std::size_t>(upwards ? above-- : below++)], from, accepts, best);
        }
        STEADING_COUNT("candidates examined", best.examined);
        return best.item;
    }

    /// Visits those inside an area until `finds` says so, in an order that depends only on the set.
    template <class Finds>
    bool anyIn(Area area, const Finds& finds) const
    {
        int examined = 0;
        const bool found = anyBandOf(area, [&](const Band& band) {
            for (auto item = firstFrom(band, area.min.x); item != band.items.end() && item->cell.x <= area.max.x;
                 ++item) {
                ++examined;
                if (area.contains(item->cell) && finds(*item))
                    return true;
            }
            return false;
        });
        STEADING_COUNT("candidates examined", examined);
        return found;
    }

    template <class Visit>
    void forEachIn(Area area, const Visit& visit) const
    {
        anyIn(area, [&](Placed<Row> item) {
            visit(item.id);
            return false;
        });
    }

    /// Whether a district that touches the area holds any. It looks at none of them.
    bool mayHaveIn(Area area) const
    {
        return anyBandOf(area, [](const Band&) { return true; });
    }

    bool operator==(const PlaceIndex&) const = default;

private:
    static constexpr int districtSide = 32;

    struct Band {
        std::uint64_t occupied = 0;
        std::vector<Placed<Row>> items; ///< By x, and then by id.

        bool operator==(const Band&) const = default;
    };

    struct Nearest {
        Placed<Row> item;
        int distance = 0;
        int examined = 0;
    };

    /// The bits of the districts between two columns. On a very wide map, the last bit stands for all that are left.
    static std::uint64_t districts(int west, int east)
    {
        const auto bit = [](int x) { return static_cast<unsigned>(std::clamp(x / districtSide, 0, 63)); };
        return (~std::uint64_t{0} << bit(west)) & (~std::uint64_t{0} >> (63 - bit(east)));
    }

    static auto firstFrom(const Band& band, int x)
    {
        return std::ranges::partition_point(band.items, [x](Placed<Row> item) { return item.cell.x < x; });
    }

    Band& bandAt(int y) { return m_bands[static_cast<std::size_t>(y / districtSide)]; }

    void change(Placed<Row> item, bool present)
    {
        Band& band = bandAt(item.cell.y);
        auto at = std::ranges::partition_point(band.items, [&](Placed<Row> other) {
            return other.cell.x < item.cell.x || (other.cell.x == item.cell.x && other.id < item.id);
        });
        if (present == (at != band.items.end() && at->id == item.id))
            return;
        at = present ? band.items.insert(at, item) : band.items.erase(at);
        m_size += present ? 1 : -1;
        const std::uint64_t district = districts(item.cell.x, item.cell.x);
        const auto isHere = [&](Placed<Row> other) { return districts(other.cell.x, other.cell.x) == district; };
        const bool holds = (at != band.items.end() && isHere(*at)) || (at != band.items.begin() && isHere(at[-1]));
        band.occupied = holds ? band.occupied | district : band.occupied & ~district;
    }

    /// Asks about those that may hold something inside the area.
    template <class Finds>
    bool anyBandOf(Area area, const Finds& finds) const
    {
        const std::uint64_t wanted = districts(area.min.x, area.max.x);
        const int last = empty() ? -1 : std::min(area.max.y / districtSide, static_cast<int>(m_bands.size()) - 1);
        for (int row = std::max(area.min.y / districtSide, 0); row <= last; ++row)
            if (const Band& band = m_bands[static_cast<std::size_t>(row)]; (band.occupied & wanted) != 0 && finds(band))
                return true;
        return false;
    }

    /// Goes east and west by turns, so that `accepts` is seldom asked about one that a nearer will replace.
    template <class Accepts>
    static void search(const Band& band, Cell from, const Accepts& accepts, Nearest& best)
    {
        if ((band.occupied & districts(from.x - best.distance / 10, from.x + best.distance / 10)) == 0)
            return;
        for (auto east = firstFrom(band, from.x), west = east;
             east != band.items.end() || west != band.items.begin();) {
            const bool eastwards = west == band.items.begin() ||
                                   (east != band.items.end() && east->cell.x - from.x <= from.x - west[-1].cell.x);
            const Placed<Row> item = eastwards ? *east++ : *--west;
            if (std::abs(item.cell.x - from.x) * 10 > best.distance)
                return;
            ++best.examined;
            const int distance = walkingDistance(from, item.cell);
            if ((distance < best.distance || (distance == best.distance && item.id < best.item.id)) && accepts(item)) {
                best.item = item;
                best.distance = distance;
            }
        }
    }

    std::vector<Band> m_bands;
    int m_size = 0;
};

/// The nearest over several searches. Of two that are as near, the one that was searched first stays.
template <class Row>
struct NearestSoFar {
    Cell from;
    int furthest = 0;
    Placed<Row> found{};

    template <class Accepts>
    void search(const PlaceIndex<Row>& index, const Accepts& accepts)
    {
        if (const Placed<Row> nearer = index.nearestPlaced(from, furthest, accepts); nearer.id)
            take(nearer);
    }

    void take(Placed<Row> nearer)
    {
        found = nearer;
        furthest = walkingDistance(from, nearer.cell) - 1;
    }
};

} // namespace steading
