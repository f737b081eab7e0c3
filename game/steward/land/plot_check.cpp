#include "game/steward/land/plot_check.h"

#include "game/profile/zone.h"
#include "game/sim/orders/siting.h"
#include "game/world/edit/worked_land.h"
#include "game/world/queries.h"
#include "game/world/town/valley.h"

#include <algorithm>
#include <utility>

namespace steading {
namespace {

/// In cells. No block of the town holds a building that is wider than this both ways.
constexpr int widestInABlock = 10;

/// The most that the posts of one farm of the usual size are given to work.
int cellsOfAFarm(const BuildingRule& rule)
{
    return (rule.size.x * rule.size.y * 3 - 1) / 2;
}

} // namespace

bool isMarket(const BuildingRule& rule)
{
    return rule.isStore() && rule.service && rule.radius > 0;
}

bool isMeetingPlace(const BuildingRule& rule)
{
    return !rule.solid && rule.service && rule.radius > 0 && !rule.isOrnament();
}

bool isLandmark(const BuildingRule& rule)
{
    constexpr int leastCells = 40;
    return rule.solid && rule.service && rule.profession && !rule.isStore() && rule.size.x * rule.size.y >= leastCells;
}

bool isSizedToFit(const BuildingRule& rule)
{
    return rule.isFarm() && rule.dragged();
}

Cell farmOfDepth(const BuildingRule& rule, int depth)
{
    const int deep = std::clamp<int>(depth, rule.minSize.y, rule.maxSize.y);
    return Cell::at(std::clamp<int>(cellsOfAFarm(rule) / deep, rule.minSize.x, rule.maxSize.x), deep);
}

Cell usualSizeOf(const BuildingRule& rule)
{
    return isSizedToFit(rule) ? farmOfDepth(rule, rule.size.y * 5 / 4) : rule.size;
}

std::vector<Cell> sizesOf(const BuildingRule& rule)
{
    std::vector<Cell> sizes{usualSizeOf(rule)};
    for (const int ninths : {9, 7})
        if (const Cell size = Cell::at(rule.size.x * ninths / 9, rule.size.y * ninths / 9);
            isSizedToFit(rule) && Area{rule.minSize, rule.maxSize}.contains(size))
            sizes.push_back(size);
    return sizes;
}

PlotCheck::PlotCheck(const World& world, const StreetPlan& plan, BuildingKind kind, Cell middle, Covers covers,
                     Accepts accepts)
    : m_world(world), m_plan(plan), m_kind(kind), m_rule((*world.rules)[kind]), m_middle(middle),
      m_accepts(std::move(accepts)),
      m_covers(m_rule.solid && std::min(m_rule.size.x, m_rule.size.y) > widestInABlock ? Covers::AnyStreet : covers)
{
}

PlotCheck PlotCheck::overAnyStreet() const
{
    return {m_world, m_plan, m_kind, m_middle, Covers::AnyStreet, m_accepts};
}

bool PlotCheck::hasRoomAt(Cell middle, Cell size) const
{
    const int radius = std::max(std::min(size.x, size.y) - 2, 0) / 2;
    return isFree(middle) && std::ranges::all_of(neighbourSteps, [&](Cell step) {
               const int steps = radius * 10 / walkingDistance(step, {});
               return isFree(middle + Cell::at(step.x * steps, step.y * steps));
           });
}

PlotSpacing PlotCheck::spacingAt(Point point) const
{
    // A hamlet is looser than the town that it lies outside.
    const int fromCentre = walkingDistance(point.cell(), m_plan.centre);
    return spacingFor(m_rule, std::min(fromCentre, walkingDistance(point.cell(), m_middle) * 5 / 2) / 10);
}

bool PlotCheck::isFree(Cell cell) const
{
    if (!onMap(m_world, cell) || occupantsOf(m_world, cell).building || m_world.state.surface[cell].road ||
        isWater(m_world.rules->ground.cells[cell].terrain))
        return false;
    switch (m_plan.reserveAt(cell)) {
    case Reserve::Nothing:
        return true;
    case Reserve::Waterfront:
        return m_rule.siting != Siting::Anywhere || m_rule.lode;
    case Reserve::Landmark:
        return isLandmark(m_rule);
    case Reserve::Square:
        return isMarket(m_rule) || isMeetingPlace(m_rule);
    case Reserve::TownLane:
        return m_covers != Covers::NoStreet;
    case Reserve::Street:
        return m_covers == Covers::AnyStreet;
    }
    return false;
}

Plot PlotCheck::tryPlot(const Footprint& footprint) const
{
    if (!hasRoomAt(footprint.middleCell(), footprint.size))
        return std::nullopt;
    STEADING_COUNT("sites examined", 1);
    // Most fail at a corner, which is far cheaper to ask than every cell.
    const Point inset{footprint.size.x * Point::perCell / 2 - tenths(7),
                      footprint.size.y * Point::perCell / 2 - tenths(7)};
    for (const Point corner : {inset, Point{-inset.x, inset.y}, Point{inset.x, -inset.y}, Point{} - inset})
        if (!isFree(footprint.cellAt(corner)))
            return std::nullopt;
    for (const Cell cell : footprint.cells())
        if (!isFree(cell))
            return std::nullopt;
    orders::Build order = buildOver(m_kind, footprint);
    order.size = isSizedToFit(m_rule) ? order.size : Cell{};
    const Placement site = placementOf(*m_world.rules, order);
    const bool suits =
        onMap(m_world, site.door) && m_accepts(site) && (m_rule.lode || !touchesLode(m_world, site.area)) &&
        keepsItsDistance(m_world, m_rule, footprint, spacingAt(footprint.middle)) && checkSite(m_world, order) &&
        (m_rule.deposit == 0 || 2 * depositLeft(m_world.state, m_rule, footprint) >= m_rule.deposit);
    return suits ? Plot(order) : std::nullopt;
}

} // namespace steading
