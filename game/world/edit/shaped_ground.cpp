#include "game/world/edit/shaped_ground.h"

#include "game/world/edit/indexing.h"
#include "game/world/edit/site_changes.h"
#include "game/world/queries.h"

namespace steading {

void shapeCorner(World& world, Cell corner, Height height)
{
    world.state.shaped.corners.set(corner, height);
    world.derived.heights[corner] = height;
    stamp(world, Area::around(corner, 2));
    noteLocalChange(world, {corner, corner});
}

void setFooting(World& world, Cell cell, Footing footing)
{
    if (isCliff(world, cell))
        noteFreeing(world, {cell, cell});
    world.state.shaped.footing.set(cell, footing);
    stamp(world, Area::around(cell, 1));
    if (const Building* building = buildingAt(world, cell); building && blocksTheWay(*world.rules, *building))
        return;
    const std::uint8_t cost = openStepCost(*world.rules, world.state, cell);
    world.derived.router->setCost(cell, cost);
    if (world.derived.routerWithoutCondemned)
        world.derived.routerWithoutCondemned->setCost(cell, cost);
}

void forgetShaping(World& world, Area area)
{
    SparseGrid<Height>& corners = world.state.shaped.corners;
    if (corners.patches.empty())
        return;
    for (const Cell corner : area.grown(1).within(world.derived.heights.area()))
        if (corners[corner] != heightAt(world, corner))
            corners.set(corner, 0);
}

void layShapedGround(const ShapedGround& shaped, Grid<Height>& heights)
{
    for (const StoredPatch& patch : shaped.corners.patches)
        for (const Cell corner : SparseGrid<Height>::areaOf(patch).within(heights.area()))
            if (const Height height = shaped.corners[corner]; height != 0)
                heights[corner] = height;
}

} // namespace steading
