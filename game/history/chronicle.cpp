#include "game/history/chronicle.h"

#include "game/world/summary.h"
#include "game/world/wellbeing.h"

#include <algorithm>
#include <tuple>

namespace steading::history {
namespace {

/// The first of the events, the samples and the names that lie beyond a position.
auto firstAfter(const Chronicle& chronicle, Position position)
{
    return std::tuple(std::ranges::upper_bound(chronicle.events, position, {}, &ChronicleEntry::at),
                      std::ranges::upper_bound(chronicle.samples, position.tick, {}, &Sample::tick),
                      std::ranges::upper_bound(chronicle.names, position, {}, &GivenName::at));
}

void thinOlderHalf(std::vector<Sample>& samples)
{
    std::vector<Sample> kept;
    for (std::size_t index = 0; index < samples.size(); ++index)
        if (index % 2 == 0 || index >= samples.size() / 2)
            kept.push_back(std::move(samples[index]));
    samples = std::move(kept);
}

} // namespace

Sample sampleOf(const World& world)
{
    const TownSummary summary = summarise(world);
    const Town& town = world.state.town;
    return {world.state.tick, summary.population,   summary.adults,
            town.census,      town.accounts.values, shareWithNeedsMet(world)};
}

void trim(Chronicle& chronicle)
{
    // Going well under the limit makes trimming rare.
    if (chronicle.events.size() > mostEvents)
        chronicle.events = {chronicle.events.end() - static_cast<std::ptrdiff_t>(mostEvents * 3 / 4),
                            chronicle.events.end()};
    while (chronicle.samples.size() > mostSamples)
        thinOlderHalf(chronicle.samples);
}

void cutAfter(Chronicle& chronicle, Position position)
{
    const auto [event, sample, name] = firstAfter(chronicle, position);
    chronicle.events.erase(event, chronicle.events.end());
    chronicle.samples.erase(sample, chronicle.samples.end());
    chronicle.names.erase(name, chronicle.names.end());
    if (chronicle.outcome && chronicle.outcome->tick > position.tick)
        chronicle.outcome.reset();
}

void appendAfter(Chronicle& chronicle, const Chronicle& later, Position position)
{
    const auto [event, sample, name] = firstAfter(later, position);
    chronicle.events.insert(chronicle.events.end(), event, later.events.end());
    chronicle.samples.insert(chronicle.samples.end(), sample, later.samples.end());
    chronicle.names.insert(chronicle.names.end(), name, later.names.end());
    chronicle.outcome = later.outcome;
}

} // namespace steading::history
