#include "game/world/roads/roadway_faults.h"

#include <algorithm>
#include <set>

namespace steading {
namespace {

std::string_view faultOfTunnels(const Rules& rules, const std::vector<Tunnel>& tunnels)
{
    if (tunnels.size() > mostTunnels)
        return "roadways.tunnels are too many";
    std::set<Cell> portals;
    for (const Tunnel& tunnel : tunnels)
        for (const Cell portal : {tunnel.from, tunnel.to})
            if (!portals.insert(portal).second || isWater(rules.ground.cells[portal].terrain))
                return "roadways.tunnels has a portal that is shared, or in the water";
    return {};
}

bool wetsAFooting(const Ground& ground, const SparseGrid<Footing>& footing)
{
    for (const StoredPatch& patch : footing.patches)
        for (const Cell cell : SparseGrid<Footing>::areaOf(patch).within(ground.cells.area()))
            if (footing[cell] != Footing::AsGenerated && isWater(ground.cells[cell].terrain))
                return true;
    return false;
}

} // namespace

std::string_view faultOfRoadways(const Rules& rules, const State& state)
{
    const auto& [corners, footing] = state.shaped;
    if (!state.roadways.followed.isWellFormed() || !corners.isWellFormed() || !footing.isWellFormed())
        return "roadways or shaped has patches that are out of order, or do not match its cells";
    if (wetsAFooting(rules.ground, footing))
        return "shaped.footing has a cell in the water";
    for (const Roadwork& work : state.roadworks)
        if (work.planned && !work.kind)
            return "roadworks has a plan of no kind";
    if (state.roadways.abandoned.size() > mostTunnels)
        return "roadways.abandoned are too many";
    return faultOfTunnels(rules, state.roadways.tunnels);
}

} // namespace steading
