#include "game/world/logistics/district_finder.h"

#include "game/world/queries.h"

namespace steading {
namespace {

Cell districtTileOf(Cell cell)
{
    constexpr int side = 32;
    return Cell::at(cell.x / side, cell.y / side);
}

} // namespace

DistrictFinder::DistrictFinder(const World& world)
    : m_map(mapArea(world)), m_tiles(Grid<std::vector<DistrictPatch>>::filled(districtTileOf(m_map.max).x + 1,
                                                                              districtTileOf(m_map.max).y + 1))
{
    for (const DistrictPatch& patch : world.state.town.districts.land) {
        if (const Area part = patch.area.within(m_map); !part.empty()) {
            for (const Cell tile : Area{districtTileOf(part.min), districtTileOf(part.max)}) {
                m_tiles[tile].push_back(patch);
            }
        }
    }
}

int DistrictFinder::at(Cell cell) const
{
    if (m_map.contains(cell)) {
        for (const DistrictPatch& patch : m_tiles[districtTileOf(cell)]) {
            if (patch.area.contains(cell)) {
                return patch.district;
            }
        }
    }
    return noDistrict;
}

} // namespace steading
