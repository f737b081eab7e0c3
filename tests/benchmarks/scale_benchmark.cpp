// What one citizen costs, in towns of each size and in one that the steward has grown.
#include "game/sim/orders/orders.h"
#include "game/steward/steward.h"
#include "game/world/queries.h"
#include "tests/benchmarks/benchmark.h"

#include <fmt/format.h>

namespace steading::benchmarks {
namespace {

/// In nanoseconds a tick, over a month that `play` runs.
double reportCitizen(Scoreboard& board, std::string_view town, const World& world, const std::function<void()>& play)
{
    const double tick = timeOf(play) / ticksPerMonth;
    const double citizen = 1000 * tick / population(world);
    board.report(fmt::format("{}, of {}: a tick", town, population(world)), tick, " µs");
    board.report(fmt::format("{}: a citizen in a tick", town), citizen, " ns");
    return citizen;
}

double reportReadyTown(Scoreboard& board, std::string_view town, World& world)
{
    return reportCitizen(board, town, world, [&] { runTicks(world, ticksPerMonth); });
}

void playAsSteward(World& world, Ticks ticks)
{
    for (; ticks > 0; --ticks) {
        for (const Command& command : stewardOrders(world))
            std::ignore = giveOrder(world, command);
        runTicks(world, 1);
    }
}

} // namespace

void benchmarkScale(const Options& /*options*/, Scoreboard& board)
{
    const auto costIn = [&](std::string_view town, TownSize size) {
        World world = workingTown(size);
        return reportReadyTown(board, town, world);
    };
    costIn("medium town", TownSize::Medium);
    const double large = costIn("large town", TownSize::Large);
    costIn("huge town", TownSize::Huge);

    World vast = workingTown(TownSize::Vast);
    const double citizen = reportReadyTown(board, "vast town", vast);
    board.atMost("vast town: a citizen, against one of the large town", citizen / large, 2, "x");
    board.atLeast("vast town: the speed that one core holds", 1e9 / ticksPerSecond / citizen / population(vast), 10,
                  "x");

    World grown = *foundWorld({.map = MapSize::Large, .disasters = false});
    playAsSteward(grown, 40 * ticksPerYear + ticksPerMonth);
    reportCitizen(board, "the steward's town after 40 years", grown, [&] { playAsSteward(grown, ticksPerMonth); });
}

} // namespace steading::benchmarks
