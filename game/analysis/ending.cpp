#include "game/analysis/ending.h"

#include "game/analysis/death_story.h"
#include "game/reports/timeline.h"

#include <algorithm>
#include <numeric>

namespace steading::analysis {
namespace {

using history::ChronicleEntry;
using protocol::Ending;
using protocol::EndingKind;

/// Deaths longer before the end than this are not what brought it about.
constexpr Ticks fatalSpan = 3 * ticksPerYear;

std::optional<Tick> lastTimeOf(EventKind kind, const history::History& history)
{
    std::optional<Tick> last;
    for (const ChronicleEntry& entry : history.branch().chronicle.events)
        if (entry.event.kind == kind && entry.at <= history.position())
            last = entry.event.tick;
    return last;
}

std::optional<Ending> latestEnding(const history::History& history)
{
    const State& state = history.world().state;
    if (state.citizens.empty())
        return Ending{EndingKind::TownDied, lastTimeOf(EventKind::TownDied, history).value_or(history.record().first)};
    const std::optional<Tick> lit = state.town.beaconLit ? lastTimeOf(EventKind::BeaconLit, history) : std::nullopt;
    if (const history::Outcome* outcome = history.outcome(); outcome != nullptr && (!lit || *lit <= outcome->tick))
        return Ending{outcome->won ? EndingKind::ScenarioWon : EndingKind::ScenarioLost, outcome->tick};
    return lit ? std::optional(Ending{EndingKind::WorkFinished, *lit}) : std::nullopt;
}

std::optional<protocol::Downfall> downfallOf(const history::History& history, const Ending& ending)
{
    const history::Chronicle& chronicle = history.branch().chronicle;
    std::array<protocol::Downfall, enumSize<DeathCause>> runs{};
    for (const auto& [at, event] : chronicle.events) {
        if (event.kind != EventKind::Died || event.tick > ending.tick || ending.tick - event.tick > fatalSpan)
            continue;
        protocol::Downfall& run = runs.at(indexOf(event.cause));
        if (run.deaths++ == 0)
            run = {event.cause, 1, reports::eventRow(history, event), beginningOf(event, chronicle)};
    }
    // The old die in a thriving town too.
    if (ending.kind != EndingKind::TownDied)
        runs[indexOf(DeathCause::OldAge)] = {};
    const protocol::Downfall& worst = *std::ranges::max_element(runs, {}, &protocol::Downfall::deaths);
    return worst.deaths > 0 ? std::optional(worst) : std::nullopt;
}

void addFigures(Ending& ending, const history::History& history)
{
    const State& state = history.world().state;
    const Census& census = state.town.census;
    ending.population = ending.mostPeople = static_cast<int>(state.citizens.size());
    for (const history::Sample& sample : history.branch().chronicle.samples)
        if (sample.tick <= history.now())
            ending.mostPeople = std::max(ending.mostPeople, sample.population);
    ending.births = static_cast<int>(census.births);
    ending.arrivals = static_cast<int>(census.arrivals);
    ending.deaths = static_cast<int>(std::accumulate(census.deaths.begin(), census.deaths.end(), 0U));
    const Rules& rules = *history.world().rules;
    ending.earliest = history.record().first;
    ending.place = state.town.centre;
    for (const Building& building : state.buildings) {
        if (building.stage != Stage::Finished || building.kind == rules.cart)
            continue;
        ++ending.buildings;
        if (rules[building.kind].provides == Facility::Beacon)
            ending.place = building.area.centre();
    }
}

} // namespace

std::optional<Ending> endingOf(const history::History& history)
{
    std::optional<Ending> ending = latestEnding(history);
    if (!ending)
        return ending;
    addFigures(*ending, history);
    if (ending->kind == EndingKind::TownDied || ending->kind == EndingKind::ScenarioLost)
        ending->downfall = downfallOf(history, *ending);
    return ending;
}

} // namespace steading::analysis
