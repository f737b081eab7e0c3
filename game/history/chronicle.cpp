#include "game/history/chronicle.h"

#include "game/world/people/wellbeing.h"
#include "game/world/summary.h"

#include <algorithm>
#include <tuple>

namespace steading::history {
namespace {

/// The first of the events, the samples, the names and the years that lie beyond a position.
auto firstAfter(const Chronicle& chronicle, Position position)
{
    return std::tuple(std::ranges::upper_bound(chronicle.events, position, {}, &ChronicleEntry::at),
                      std::ranges::upper_bound(chronicle.samples, position.tick, {}, &Sample::tick),
                      std::ranges::upper_bound(chronicle.names, position, {}, &GivenName::at),
                      std::ranges::upper_bound(chronicle.years, position.tick, {}, &ClosedYear::tick));
}

/// Whether a town's tale may need it, when so many events are already kept for that. The first deaths are the
/// founders'.
bool isWorthKeeping(const Event& event, std::size_t kept)
{
    using enum EventKind;
    constexpr std::array milestones{WorkBegun,      TierRaised, WorkFinished, BeaconLit,
                                    HardshipPassed, RankGained, CharterTaken, DilemmaAnswered};
    if (event.kind == Died || event.kind == Arrived)
        return kept < mostEvents / 64;
    return kept < mostEvents / 16 && std::ranges::count(milestones, event.kind) > 0;
}

void forgetOldest(std::vector<ChronicleEntry>& events)
{
    // Going well under the limit makes trimming rare.
    const auto recent = events.end() - static_cast<std::ptrdiff_t>(mostEvents * 3 / 4);
    std::vector<ChronicleEntry> kept;
    std::copy_if(events.begin(), recent, std::back_inserter(kept),
                 [&](const ChronicleEntry& entry) { return isWorthKeeping(entry.event, kept.size()); });
    kept.insert(kept.end(), recent, events.end());
    events = std::move(kept);
}

template <class Totals>
void thinOlderHalf(std::vector<Totals>& samples)
{
    std::vector<Totals> kept;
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
    if (chronicle.events.size() > mostEvents)
        forgetOldest(chronicle.events);
    while (chronicle.samples.size() > mostSamples)
        thinOlderHalf(chronicle.samples);
    while (chronicle.years.size() > mostYears)
        thinOlderHalf(chronicle.years);
}

void cutAfter(Chronicle& chronicle, Position position)
{
    const auto [event, sample, name, year] = firstAfter(chronicle, position);
    chronicle.events.erase(event, chronicle.events.end());
    chronicle.samples.erase(sample, chronicle.samples.end());
    chronicle.names.erase(name, chronicle.names.end());
    chronicle.years.erase(year, chronicle.years.end());
    if (chronicle.outcome && chronicle.outcome->tick > position.tick)
        chronicle.outcome.reset();
}

void appendAfter(Chronicle& chronicle, const Chronicle& later, Position position)
{
    const auto [event, sample, name, year] = firstAfter(later, position);
    chronicle.events.insert(chronicle.events.end(), event, later.events.end());
    chronicle.samples.insert(chronicle.samples.end(), sample, later.samples.end());
    chronicle.names.insert(chronicle.names.end(), name, later.names.end());
    chronicle.years.insert(chronicle.years.end(), year, later.years.end());
    chronicle.outcome = later.outcome;
}

} // namespace steading::history
