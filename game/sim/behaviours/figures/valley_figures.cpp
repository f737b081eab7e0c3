// The figures of what the town's valley holds.
#include "game/world/town/valley.h"

namespace steading {
namespace {

std::int64_t isValley(const World& world, std::size_t kind)
{
    return world.state.valley.kind == ValleyKind::of(kind) ? 1 : 0;
}

std::int64_t lodesOf(const World& world, std::size_t mineral)
{
    return std::ranges::count(world.state.valley.lodes, MineralKind::of(mineral), &Lode::mineral);
}

std::int64_t suitability(const World& world, std::size_t crop)
{
    return suitabilityOf(world, CropKind::of(crop));
}

} // namespace

void registerValleyFigures(Registry& registry)
{
    registry.figures.add("valley.", {isValley, [](const Rules& rules) { return rules.valleys.keys(); }});
    registry.figures.add("lodes.", {lodesOf, [](const Rules& rules) { return rules.minerals.keys(); }});
    registry.figures.add("suitability.", {suitability, [](const Rules& rules) { return rules.crops.keys(); }});
}

} // namespace steading
