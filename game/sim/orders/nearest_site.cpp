// `nearestSite` of siting.h. It keeps the cells that it has not ruled out in order, so each of many buildings costs
// only the cells that it is the first to pass.
#include "game/profile/zone.h"
#include "game/sim/orders/siting.h"
#include "game/world/queries.h"
#include "game/world/town/valley.h"

namespace steading {
namespace {

void addCandidates(SiteCandidates& candidates, Area cells, Cell centre)
{
    for (const Cell cell : cells) {
        const int ring = std::max(std::abs(cell.x - centre.x), std::abs(cell.y - centre.y));
        candidates.nearestFirst.insert({squaredDistance(centre, cell), ring, cell.y, cell.x});
    }
}

/// Takes in further rings until none beyond them can hold a nearer cell. False if no cell is left on the map.
bool findNearest(SiteCandidates& candidates, Cell centre, Area map)
{
    const auto isSettled = [&] {
        return !candidates.nearestFirst.empty() &&
               candidates.nearestFirst.begin()->squaredDistance < candidates.rings * candidates.rings;
    };
    while (!isSettled() && candidates.rings < std::max(map.width(), map.height())) {
        const auto [min, max] = Area::around(centre, candidates.rings++);
        for (const Area side : {Area{min, {max.x, min.y}}, Area{{min.x, max.y}, max}, Area{min, {min.x, max.y}},
                                Area{{max.x, min.y}, max}})
            addCandidates(candidates, side.within(map), centre);
    }
    return !candidates.nearestFirst.empty();
}

std::optional<orders::Build> siteAround(const World& world, const SiteSearch& search, Cell middle)
{
    STEADING_COUNT("sites examined", 1);
    const std::size_t turns = search.angle ? 1 : enumSize<Facing>;
    for (std::size_t turn = 0; turn < turns && !occupantsOf(world, middle).building; ++turn) {
        orders::Build order{search.kind, {}, search.angle.value_or(static_cast<Facing>(turn)), search.size};
        // With no angle, the size was given along x and y.
        if (!search.angle && order.angle.isSideways())
            order.size = {search.size.y, search.size.x};
        order.corner = middle - footprintOf(*world.rules, order).middleCell();
        if (connected(world, search.from, placementOf(*world.rules, order).door) && checkSite(world, order))
            return order;
    }
    return std::nullopt;
}

} // namespace

Result<orders::Build, Refusal> nearestSite(const World& world, BuildingKind kind, std::optional<Angle> angle, Cell size)
{
    STEADING_ZONE("find site");
    const Cell centre = world.state.town.centre;
    STEADING_ARGUMENT("near", centre.x, centre.y);
    if (const std::optional<Message> fault = faultOfKind(world, kind, size))
        return Refusal{*fault, centre};
    const Area map = mapArea(world);
    const Cell square = nearestPassable(world, centre, std::max(map.width(), map.height())).value_or(centre);
    const SiteSearch search{kind, centre, square, angle, size};
    if (const MineralKind mineral = (*world.rules)[kind].lode) {
        for (const Cell middle : cellsOfLodes(world, mineral, centre))
            if (const std::optional<orders::Build> order = siteAround(world, search, middle))
                return *order;
        return Refusal{MessageKey{"its lodes have no room for it, or are worked out"}, centre};
    }
    const Area shape = footprintOf(*world.rules, {kind, {}, angle.value_or(Angle()), size}).bounds();

    SiteCandidates& candidates =
        world.derived.sites.nearestSites.recall(search, [&](SiteCandidates& known, const SiteChange& change) {
            const int reach = reachOf(change, (*world.rules)[kind]) + std::max(shape.width(), shape.height()) / 2;
            const Area searched = Area::around(centre, known.rings - 1).within(map);
            addCandidates(known, change.area.grown(reach).within(searched), centre);
        });
    while (findNearest(candidates, centre, map)) {
        const auto nearest = candidates.nearestFirst.begin();
        if (const std::optional<orders::Build> order = siteAround(world, search, Cell::at(nearest->x, nearest->y)))
            return *order;
        candidates.nearestFirst.erase(nearest);
    }
    return Refusal{refusals::noSite, centre};
}

} // namespace steading
