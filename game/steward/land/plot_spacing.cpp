#include "game/steward/land/plot_spacing.h"

#include "game/steward/land/streets/bearings.h"
#include "game/world/queries.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace steading {
namespace {

constexpr int garden = tenths(20);
/// On a bend, walls that touch at one corner are a little apart at the other.
constexpr int widestJoint = tenths(4);

bool joinsRows(const BuildingRule& rule)
{
    constexpr int largest = 36; // cells
    const int cells = rule.size.x * rule.size.y;
    return rule.solid && rule.siting == Siting::Anywhere && rule.deposit == 0 && rule.radius == 0 && cells <= largest;
}

Point halfSizeOf(const Footprint& footprint)
{
    return {footprint.size.x * Point::perCell / 2, footprint.size.y * Point::perCell / 2};
}

/// How far all of `other` lies outside the sides, the front or the back of `one`.
int gapOutside(const Footprint& one, const Footprint& other)
{
    const Point middle = one.localOf(other.middle);
    const Point across = turned({halfSizeOf(other).x, 0}, other.angle - one.angle);
    const Point deep = turned({0, halfSizeOf(other).y}, other.angle - one.angle);
    return std::max(std::abs(middle.x) - std::abs(across.x) - std::abs(deep.x) - halfSizeOf(one).x,
                    std::abs(middle.y) - std::abs(across.y) - std::abs(deep.y) - halfSizeOf(one).y);
}

/// In cells, with the buildings that stand wall to wall on either side of it.
int lengthOfRow(const World& world, const Footprint& footprint, int most)
{
    int length = footprint.size.x;
    for (const int side : {1, -1}) {
        for (int along = halfSizeOf(footprint).x + tenths(7); length <= most; along += Point::perCell, ++length) {
            const Building* next = buildingAt(world, footprint.cellAt({side * along, 0}));
            if (!next || !(*world.rules)[next->kind].solid)
                break;
        }
    }
    return length;
}

} // namespace

int gapBetween(const Footprint& one, const Footprint& other)
{
    return std::max(gapOutside(one, other), gapOutside(other, one));
}

PlotSpacing spacingFor(const BuildingRule& rule, int fromMiddle)
{
    constexpr int thatch = 50; // percent flammability
    constexpr int edgeOfTown = 60;
    if (joinsRows(rule) && fromMiddle <= (rule.flammability < thatch ? edgeOfTown : 34))
        return PlotSpacing::Joined;
    return rule.isFamilyHome() && fromMiddle > edgeOfTown ? PlotSpacing::Loose : PlotSpacing::Close;
}

Footprint snugToRow(const World& world, const Footprint& footprint)
{
    for (const int side : {1, -1}) {
        const Building* next = buildingAt(world, footprint.cellAt({side * (halfSizeOf(footprint).x + tenths(12)), 0}));
        if (!next || !joinsRows((*world.rules)[next->kind]))
            continue;
        if (const int gap = gapBetween(footprint, next->footprint); gap >= 0 && gap < passage + tenths(2))
            return {footprint.pointAt({side * (gap - 2), 0}), footprint.size, footprint.angle};
    }
    return footprint;
}

bool standsInARow(const World& world, const Footprint& footprint)
{
    return lengthOfRow(world, footprint, footprint.size.x) > footprint.size.x;
}

bool keepsItsDistance(const World& world, const BuildingRule& rule, const Footprint& footprint, PlotSpacing spacing)
{
    constexpr int longestRow = 22;
    // Fields need a whole cell between them, or they would look like one.
    const int wanted = !rule.solid && !rule.isFarm() ? baulk : spacing == PlotSpacing::Loose ? garden : passage;
    bool joined = false;
    const Building* last = nullptr;
    for (const Cell cell : footprint.grown(wanted / Point::perCell + 1).cells()) {
        const Building* other = buildingAt(world, cell);
        if (!other || std::exchange(last, other) == other)
            continue;
        const BuildingRule& its = (*world.rules)[other->kind];
        const int gap = gapBetween(footprint, other->footprint);
        const bool joins = spacing == PlotSpacing::Joined && joinsRows(its) && gap >= 0 && gap <= widestJoint;
        if (!joins && gap < (its.isOrnament() ? 0 : its.solid == rule.solid ? wanted : baulk))
            return false;
        joined = joined || joins;
    }
    return !joined || lengthOfRow(world, footprint, longestRow) <= longestRow;
}

} // namespace steading
