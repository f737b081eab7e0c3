#include "game/steward/land/plots.h"

#include "game/profile/zone.h"
#include "game/sim/orders/siting.h"
#include "game/steward/land/plot_costs.h"
#include "game/world/edit/worked_land.h"
#include "game/world/queries.h"
#include "game/world/town/valley.h"

namespace steading {
namespace {

constexpr int blockSide = blockPitch - 1;

int offStreet(int from)
{
    return (from % blockPitch + blockPitch) % blockPitch;
}

/// Legal, with a gap all round that a fire must jump, with half of any deposit left, and off the lodes
/// unless it works one.
template <class Accepts>
bool suits(const World& world, const orders::Build& order, const Accepts& accepts)
{
    STEADING_COUNT("sites examined", 1);
    const Placement place = placementOf(*world.rules, order);
    if (!onMap(world, place.area.min) || !onMap(world, place.area.max) ||
        occupantsOf(world, place.area.centre()).building || !accepts(place))
        return false;
    for (const Cell cell : place.area.grown(1).within(mapArea(world)))
        if (occupantsOf(world, cell).building)
            return false;
    const BuildingRule& rule = (*world.rules)[order.kind];
    return (rule.lode || !touchesLode(world, place.area)) && checkSite(world, order) &&
           (rule.deposit == 0 || 2 * depositLeft(world.state, rule, place.footprint) >= rule.deposit);
}

/// With its door on one of the block's streets, those towards the middle first.
template <class Accepts>
std::optional<orders::Build> fitInBlock(const World& world, const BuildingRule& rule, Cell corner, Cell from,
                                        const Accepts& accepts)
{
    const bool fillsBlock = rule.isFarm();
    const Cell size = fillsBlock && rule.dragged()
                          ? Cell::at(std::min<int>(blockSide, rule.maxSize.x), std::min<int>(blockSide, rule.maxSize.y))
                          : Cell{};
    const bool north = corner.y < from.y;
    const bool west = corner.x < from.x;
    using enum Facing;
    for (const Facing facing : {north ? South : North, north ? North : South, west ? East : West, west ? West : East}) {
        orders::Build order{world.rules->buildings.kindOf(rule), {}, facing, size};
        const Area shape = placementOf(*world.rules, order).area;
        const Cell slack = Cell::at(blockSide - shape.width(), blockSide - shape.height());
        const bool alongX = facing == South || facing == North;
        const int room = alongX ? slack.x : slack.y;
        for (int step = 0; step <= room; ++step) {
            const int along = (alongX ? west : north) ? room - step : step;
            order.corner = corner + (alongX ? Cell::at(along, facing == South ? slack.y : 0)
                                            : Cell::at(facing == East ? slack.x : 0, along));
            if (suits(world, order, accepts))
                return order;
        }
    }
    return std::nullopt;
}

/// Anywhere in the block and facing any way, for what must suit the shore or the slope.
template <class Accepts>
std::optional<orders::Build> fitToLand(const World& world, const BuildingRule& rule, Cell corner,
                                       const Accepts& accepts)
{
    const Area block = Area{corner, corner + Cell{blockSide, blockSide}}.within(mapArea(world));
    bool promising = rule.siting == Siting::Hillside;
    for (const Cell cell : block.grown(8).within(mapArea(world)))
        promising = promising || isWater(world.rules->ground.cells[cell].terrain);
    if (!promising)
        return std::nullopt;
    for (const Cell cell : block)
        for (std::size_t turn = 0; turn < enumSize<Facing> && !occupantsOf(world, cell).building; ++turn)
            if (const orders::Build order{world.rules->buildings.kindOf(rule), cell, static_cast<Facing>(turn)};
                suits(world, order, accepts))
                return order;
    return std::nullopt;
}

template <class Accepts>
std::optional<orders::Build> fit(const World& world, const BuildingRule& rule, Cell corner, Cell from,
                                 const Accepts& accepts)
{
    return rule.siting == Siting::Anywhere ? fitInBlock(world, rule, corner, from, accepts)
                                           : fitToLand(world, rule, corner, accepts);
}

/// Lodes are few and small, so every place on them is tried.
std::optional<orders::Build> plotOnLode(const World& world, BuildingKind kind, Cell middle, int reach)
{
    const Cell from = nearestPassable(world, middle, reach).value_or(middle);
    const auto reachable = [&](const Placement& place) { return connected(world, from, place.door); };
    for (const Cell cell : cellsOfLodes(world, (*world.rules)[kind].lode, middle)) {
        for (std::size_t turn = 0; turn < enumSize<Facing> && !occupantsOf(world, cell).building; ++turn) {
            orders::Build order{kind, {}, static_cast<Facing>(turn)};
            order.corner = cell - placementOf(*world.rules, order).area.centre();
            if (suits(world, order, reachable))
                return order;
        }
    }
    return std::nullopt;
}

/// One search of the blocks round a middle. They are numbered from the one that holds the map's least cell.
class PlotSearch {
public:
    PlotSearch(const World& world, BuildingKind kind, Cell middle, int reach)
        : m_world(world), m_rule((*world.rules)[kind]), m_middle(middle), m_reach(reach),
          m_from(nearestPassable(world, middle, reach).value_or(middle)),
          m_origin(Cell::at(-offStreet(-world.state.town.centre.x), -offStreet(-world.state.town.centre.y))),
          m_blocks(world.derived.sites.plots.recall(
              {.kind = kind, .centre = world.state.town.centre, .from = m_from},
              [this](Grid<BlockUse>& blocks, const SiteChange& change) { doubt(blocks, change); }))
    {
        if (const Area all = blocksOver(mapArea(world)); m_blocks.cells.empty())
            m_blocks = Grid<BlockUse>::filled(all.width(), all.height());
    }

    std::optional<orders::Build> best()
    {
        std::vector<std::pair<int, Cell>> ranked;
        std::vector<Cell> poorForNow;
        for (const Cell block : blocksOver(Area::around(m_middle, m_reach))) {
            if (m_blocks[block] == BlockUse::RuledOut)
                continue;
            const Cell heart = cornerOf(block) + Cell{blockSide / 2, blockSide / 2};
            if (!onMap(m_world, heart) || walkingDistance(heart, m_middle) > m_reach * 10)
                continue;
            if (const std::optional<int> cost = costOfPlot(m_world, m_rule, heart, m_middle))
                ranked.emplace_back(*cost, block);
            else if (hasLastingWorth(m_rule))
                m_blocks[block] = BlockUse::RuledOut;
            else if (m_blocks[block] == BlockUse::Unknown)
                poorForNow.push_back(block);
        }
        std::ranges::sort(ranked);
        for (const auto& [cost, block] : ranked)
            if (const std::optional<orders::Build> order = plotIn(block))
                return order;
        // It will be asked again, and need not then rate the blocks that have no room anyway.
        for (const Cell block : poorForNow)
            plotIn(block);
        return std::nullopt;
    }

private:
    Cell cornerOf(Cell block) const { return m_origin + Cell::at(block.x * blockPitch + 1, block.y * blockPitch + 1); }

    Area blocksOver(Area cells) const
    {
        const auto blockAt = [&](Cell cell) {
            return Cell::at((cell.x - m_origin.x) / blockPitch, (cell.y - m_origin.y) / blockPitch);
        };
        const Area part = cells.within(mapArea(m_world));
        return {blockAt(part.min), blockAt(part.max)};
    }

    void doubt(Grid<BlockUse>& blocks, const SiteChange& change) const
    {
        // A plot that is fitted to the land may reach out of its block, and so may any that is too large for one.
        const int side = std::max(m_rule.size.x, m_rule.size.y);
        const int overhang = 1 + (m_rule.siting == Siting::Anywhere ? std::max(side - blockSide, 0) : side);
        const int ofWorth = change.effect == SiteChange::Effect::Freeing ? reachOfWorth(*m_world.rules, m_rule) : 0;
        for (const Cell block : blocksOver(change.area.grown(overhang + std::max(reachOf(change, m_rule), ofWorth))))
            blocks[block] = BlockUse::Unknown;
    }

    std::optional<orders::Build> plotIn(Cell block)
    {
        const auto reachable = [&](const Placement& place) { return connected(m_world, m_from, place.door); };
        const std::optional<orders::Build> order = fit(m_world, m_rule, cornerOf(block), m_from, reachable);
        m_blocks[block] = order ? BlockUse::HadRoom : BlockUse::RuledOut;
        return order;
    }

    const World& m_world;
    const BuildingRule& m_rule;
    Cell m_middle;
    int m_reach;
    Cell m_from;
    Cell m_origin; ///< The crossing at the least corner of the first block.
    Grid<BlockUse>& m_blocks;
};

} // namespace

std::optional<orders::Build> findPlot(const World& world, BuildingKind kind, Cell middle, int reach)
{
    STEADING_ZONE("find plot");
    if (faultOfKind(world, kind))
        return std::nullopt;
    if ((*world.rules)[kind].lode)
        return plotOnLode(world, kind, middle, reach);
    return PlotSearch(world, kind, middle, reach).best();
}

std::optional<orders::Build> plotInBlock(const World& world, BuildingKind kind, Cell corner, Cell middle)
{
    if (faultOfKind(world, kind))
        return std::nullopt;
    const Area block{corner, corner + Cell{blockSide - 1, blockSide - 1}};
    return fit(world, (*world.rules)[kind], corner, middle,
               [&](const Placement& place) { return place.area.within(block) == place.area; });
}

std::vector<Cell> streetsTo(const World& world, Cell door, Cell crossing)
{
    const Cell centre = world.state.town.centre;
    if (offStreet(door.y - centre.y) == 0)
        return {door, {crossing.x, door.y}, crossing};
    if (offStreet(door.x - centre.x) == 0)
        return {door, {door.x, crossing.y}, crossing};
    return {};
}

} // namespace steading
