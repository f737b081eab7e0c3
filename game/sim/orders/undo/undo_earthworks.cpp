#include "game/sim/orders/undo/undo_earthworks.h"

#include "game/sim/systems/buildings/roads/earthworks.h"
#include "game/sim/systems/buildings/roads/roadworks.h"
#include "game/world/queries.h"

#include <algorithm>
#include <map>

namespace steading {
namespace {

using HeightsByCorner = std::map<Cell, Height>;

Area cornersOfCells(Area cells)
{
    return {cells.min, cells.max + Cell{1, 1}};
}

/// The corners that are not listed stay as they are.
orders::ShapeCorners orderToShape(const World& world, Area area, const HeightsByCorner& aims)
{
    orders::ShapeCorners order{area};
    for (const Cell corner : cornersOfCells(area))
        order.heights.push_back(aims.contains(corner) ? aims.at(corner) : heightAt(world, corner));
    return order;
}

bool isEarthwork(const Rules& rules, const Roadwork& work)
{
    return work.kind && rules[work.kind].isEarthwork();
}

bool isNewEarthwork(const Rules& rules, const RoadworkChange& work)
{
    return !work.idBefore && isEarthwork(rules, work.after);
}

/// Adds the aims of a run of cells, if each had an earthwork and they agree with those that are there.
bool addAimsOf(const UndoTrial& trial, Area run, HeightsByCorner& aims)
{
    HeightsByCorner more = aims;
    for (const Cell cell : run) {
        const RoadworkChange* change = trial.missingAt(cell);
        if (!change || !isEarthwork(*trial.world.rules, change->before))
            return false;
        for (std::size_t corner = 0; corner < cornerSteps.size(); ++corner) {
            const Height aim = change->before.aims[corner];
            if (more.try_emplace(cell + cornerSteps[corner], aim).first->second != aim)
                return false;
        }
    }
    if (std::ssize(more) > orders::mostShapedCorners)
        return false;
    aims = std::move(more);
    return true;
}

HeightsByCorner cornersToPutBack(const World& now, const LandChange& change)
{
    HeightsByCorner earlier;
    for (const RoadworkChange& work : change.roadworks) {
        if (!isNewEarthwork(*now.rules, work))
            continue;
        for (std::size_t index = 0; index < cornerSteps.size(); ++index) {
            const Cell corner = work.cell + cornerSteps[index];
            const Height height = heightAt(now, corner);
            const auto [least, most] = std::minmax(work.ground[index], work.after.aims[index]);
            if (height != work.ground[index] && height >= least && height <= most)
                earlier[corner] = work.ground[index];
        }
    }
    return earlier;
}

} // namespace

void planEarthworksAgain(UndoTrial& trial, const LandChange& change)
{
    for (const RoadworkChange& work : change.roadworks) {
        // As large a rectangle as one order can shape, from the first cell that is left.
        Area area{work.cell, work.cell};
        HeightsByCorner aims;
        if (!addAimsOf(trial, area, aims))
            continue;
        while (addAimsOf(trial, {area.max + Cell{1, 0}, area.max + Cell{1, 0}}, aims))
            ++area.max.x;
        while (addAimsOf(trial, {Cell::at(area.min.x, area.max.y + 1), area.max + Cell{0, 1}}, aims))
            ++area.max.y;
        // It is refused where its neighbours' work had left it nothing to do.
        if (const Command order = orderToShape(trial.world, area, aims); check(trial.world, order))
            trial.give(order);
    }
}

void restoreGround(UndoTrial& trial, const LandChange& change)
{
    const HeightsByCorner earlier = cornersToPutBack(trial.world, change);
    for (const RoadworkChange& work : change.roadworks) {
        if (!isNewEarthwork(*trial.world.rules, work) || !earthworkAt(trial.world, work.cell))
            continue;
        // With nothing to put back, what was left of the order may still be called off.
        (earlier.empty() ? trial.goal.unrestorable : trial.refusal) =
            Refusal{MessageKey{"the ground there is being shaped again; let that be done first"}, work.cell};
        return;
    }
    if (earlier.empty())
        return;
    const Area area = change.area;
    const int rows = orders::mostShapedCorners / cornersOfCells(area).width() - 1;
    std::optional<Refusal> whyNot;
    for (int top = area.min.y; top <= area.max.y; top += rows) {
        const Area band = area.within({Cell::at(area.min.x, top), Cell::at(area.max.x, top + rows - 1)});
        const Command order = orderToShape(trial.world, band, earlier);
        if (const CheckedOrder plan = check(trial.world, order))
            trial.give(order);
        else
            whyNot = plan.error();
    }
    if (whyNot)
        trial.goal.unrestorable = whyNot;
}

} // namespace steading
