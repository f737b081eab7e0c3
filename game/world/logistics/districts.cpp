#include "game/world/logistics/districts.h"

#include <algorithm>

namespace steading {
namespace {

/// The patches as a grid whose lines are only their own edges, so that its size does not follow that of the map.
class PatchGrid {
public:
    /// A later patch lies over an earlier one.
    explicit PatchGrid(const std::vector<DistrictPatch>& patches)
        : m_columns(edgesOf(patches, &Cell::x)), m_rows(edgesOf(patches, &Cell::y)),
          m_owners(m_columns.size() * m_rows.size(), noDistrict)
    {
        for (const auto& [area, district] : patches) {
            const std::size_t west = placeOf(m_columns, area.min.x);
            const std::size_t width = placeOf(m_columns, area.max.x + 1) - west;
            for (std::size_t row = placeOf(m_rows, area.min.y); m_rows[row] <= area.max.y; ++row)
                std::fill_n(&m_owners[row * m_columns.size() + west], width, district);
        }
    }

    /// The longest runs along each row, joined with those above that are just like them. With the land of no district.
    std::vector<DistrictPatch> patches() const
    {
        std::vector<DistrictPatch> found;
        std::vector<std::size_t> latestFrom(m_columns.size(), m_owners.size());
        for (std::size_t row = 0; row + 1 < m_rows.size(); ++row) {
            for (std::size_t west = 0; west + 1 < m_columns.size();) {
                const std::size_t east = endOfRun(row, west);
                const Area run{Cell::at(m_columns[west], m_rows[row]),
                               Cell::at(m_columns[east] - 1, m_rows[row + 1] - 1)};
                DistrictPatch* above = latestFrom[west] < found.size() ? &found[latestFrom[west]] : nullptr;
                if (above && above->district == ownerAt(row, west) &&
                    above->area.max == Cell::at(run.max.x, run.min.y - 1)) {
                    above->area.max = run.max;
                } else {
                    latestFrom[west] = found.size();
                    found.push_back({run, ownerAt(row, west)});
                }
                west = east;
            }
        }
        return found;
    }

private:
    static std::vector<int> edgesOf(const std::vector<DistrictPatch>& patches, std::int16_t Cell::* axis)
    {
        std::vector<int> edges;
        for (const DistrictPatch& patch : patches)
            edges.insert(edges.end(), {patch.area.min.*axis, patch.area.max.*axis + 1});
        std::ranges::sort(edges);
        edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
        return edges;
    }

    static std::size_t placeOf(const std::vector<int>& edges, int edge)
    {
        return static_cast<std::size_t>(std::ranges::lower_bound(edges, edge) - edges.begin());
    }

    int ownerAt(std::size_t row, std::size_t column) const { return m_owners[row * m_columns.size() + column]; }

    std::size_t endOfRun(std::size_t row, std::size_t west) const
    {
        std::size_t east = west + 1;
        while (east + 1 < m_columns.size() && ownerAt(row, east) == ownerAt(row, west))
            ++east;
        return east;
    }

    std::vector<int> m_columns;
    std::vector<int> m_rows;
    std::vector<int> m_owners;
};

} // namespace

std::string_view districtName(const Districts& districts, int number)
{
    const bool listed = number >= 1 && number <= std::ssize(districts.names);
    return listed ? std::string_view(districts.names[static_cast<std::size_t>(number - 1)]) : std::string_view();
}

std::vector<DistrictPatch> withLandMarked(std::span<const DistrictPatch> land, std::span<const DistrictPatch> marks)
{
    std::vector<DistrictPatch> all(land.begin(), land.end());
    all.insert(all.end(), marks.begin(), marks.end());
    all = PatchGrid(all).patches();
    std::erase_if(all, [](const DistrictPatch& patch) { return patch.district == noDistrict; });
    return all;
}

std::vector<DistrictPatch> districtsOver(std::span<const DistrictPatch> land, Area area)
{
    std::vector<DistrictPatch> inside{{area, noDistrict}};
    for (const DistrictPatch& patch : land)
        if (const Area part = patch.area.within(area); !part.empty())
            inside.push_back({part, patch.district});
    return PatchGrid(inside).patches();
}

} // namespace steading
