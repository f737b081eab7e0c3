// Hungry people at the gate, every few months. Its amount is the size of each band, in percent of the town's people.
#include "game/sim/events.h"
#include "game/sim/systems/town/newcomers.h"
#include "game/world/queries.h"

namespace steading {
namespace {

void sendRefugees(World& world, int amount, int force)
{
    constexpr int monthsApart = 4;
    constexpr std::int64_t fewest = 3;
    constexpr std::int64_t most = 200;
    Hardship& hardship = world.state.town.hardships.present;
    if ((world.state.tick - hardship.begins) / ticksPerMonth % monthsApart != 0 ||
        world.state.town.newcomers.waiting > 0 || population(world) == 0)
        return;
    const auto band =
        static_cast<int>(std::clamp(std::int64_t{population(world)} * amount * force / 10'000, fewest, most));
    hardship.refugeesAsking = static_cast<std::uint32_t>(band);
    askToJoin(world, band, world.state.random.hardships.chance(1, 3)).hardship = hardship.kind;
}

} // namespace

void registerRefugees(Registry& registry)
{
    registry.blows.add("refugees", {.strikeTown = sendRefugees});
}

} // namespace steading
