#include "game/sim/systems/nature/worn_paths.h"

#include "game/profile/zone.h"
#include "game/sim/counters.h"
#include "game/sim/elapsed.h"
#include "game/world/edit/indexing.h"

namespace steading {
namespace {

constexpr int wearPerStep = 2;
constexpr int regrowthPerMonth = 6;

void changeWear(World& world, Cell cell, int by)
{
    std::uint8_t& wear = world.state.surface[cell].wear;
    const int shade = wear / wornPath;
    addSaturating(wear, by, 255);
    if (wear / wornPath != shade)
        stamp(world, {cell, cell});
}

} // namespace

void tread(World& world, const Leg& leg)
{
    for (int taken = 1; taken <= leg.steps; ++taken)
        if (const Cell cell = leg.after(taken); !world.state.surface[cell].road)
            changeWear(world, cell, wearPerStep);
}

void regrowStrip(World& world, std::uint32_t strip)
{
    const Grid<Surface>& surface = world.state.surface;
    const int months = Elapsed(world.state.stripsUpdated[strip], world.state.tick, strip / 256).periods(ticksPerMonth);
    if (months == 0)
        return;
    const std::size_t end = std::min((strip + 1) * cellsPerStrip, surface.cells.size());
    std::size_t at = strip * cellsPerStrip;
    while (at < end && surface.cells[at].wear == 0)
        ++at;
    if (at >= end)
        return; // Most strips are untrodden, and take less time than a zone does.
    STEADING_ZONE("map");
    for (; at < end; ++at) {
        const auto offset = static_cast<int>(at);
        if (surface.cells[at].wear > 0)
            changeWear(world, Cell::at(offset % surface.width, offset / surface.width), -regrowthPerMonth * months);
    }
}

} // namespace steading
