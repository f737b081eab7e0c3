#include "game/history/chronicle.h"

#include "game/world/summary.h"

#include <algorithm>

namespace steading::history {
namespace {

constexpr ChronicleLimits ofOneBranch{32'768, 60 * monthsPerYear};
constexpr ChronicleLimits atLeast{256, 2 * monthsPerYear};
constexpr std::size_t branchesAtFullSize = 8;

void thinOlderHalf(std::vector<Sample>& samples)
{
    std::vector<Sample> kept;
    for (std::size_t index = 0; index < samples.size(); ++index)
        if (index % 2 == 0 || index >= samples.size() / 2)
            kept.push_back(std::move(samples[index]));
    samples = std::move(kept);
}

} // namespace

ChronicleLimits chronicleLimits(std::size_t branches)
{
    const std::size_t sharers = std::max(branches, branchesAtFullSize);
    return {std::max(ofOneBranch.events * branchesAtFullSize / sharers, atLeast.events),
            std::max(ofOneBranch.samples * branchesAtFullSize / sharers, atLeast.samples)};
}

Sample sampleOf(const World& world)
{
    const TownSummary summary = summarise(world);
    const Town& town = world.state.town;
    const Account* accounts = town.accounts.values.data();
    return {world.state.tick,
            summary.population,
            summary.adults,
            town.census,
            {accounts, accounts + world.rules->goods.size()}};
}

void trim(Chronicle& chronicle, ChronicleLimits limits)
{
    // Going well under the limit makes trimming rare.
    if (chronicle.events.size() > limits.events)
        chronicle.events = {chronicle.events.end() - static_cast<std::ptrdiff_t>(limits.events * 3 / 4),
                            chronicle.events.end()};
    while (chronicle.samples.size() > limits.samples)
        thinOlderHalf(chronicle.samples);
}

Chronicle chronicleUpTo(const Chronicle& chronicle, Position position)
{
    const auto& [events, samples, names, outcome] = chronicle;
    return {{events.begin(), std::ranges::upper_bound(events, position, {}, &ChronicleEntry::at)},
            {samples.begin(), std::ranges::upper_bound(samples, position.tick, {}, &Sample::tick)},
            {names.begin(), std::ranges::upper_bound(names, position, {}, &GivenName::at)},
            outcome && outcome->tick <= position.tick ? outcome : std::nullopt};
}

} // namespace steading::history
