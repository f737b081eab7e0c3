#include "game/analysis/ending.h"

#include "game/analysis/death_story.h"
#include "game/analysis/tale.h"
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

/// Null if none of these kinds has happened up to the playhead.
const Event* latestOf(std::initializer_list<EventKind> kinds, const history::History& history)
{
    const Event* latest = nullptr;
    for (const ChronicleEntry& entry : history.branch().chronicle.events)
        if (std::ranges::count(kinds, entry.event.kind) > 0 && entry.at <= history.position())
            latest = &entry.event;
    return latest;
}

Ending endingOfWork(const history::History& history, const Event& finished)
{
    const BuildingRule& work = (*history.world().rules)[finished.buildingKind];
    return {.kind = EndingKind::WorkFinished,
            .tick = finished.tick,
            .place = finished.cell,
            .words = {work.key, work.ending.name, work.ending.about},
            .tale = taleOf(history, finished)};
}

std::optional<Ending> latestEnding(const history::History& history)
{
    const State& state = history.world().state;
    if (state.citizens.empty()) {
        const Event* died = latestOf({EventKind::TownDied}, history);
        return Ending{.tick = died != nullptr ? died->tick : history.record().first, .place = state.town.centre};
    }
    const Event* finished = latestOf({EventKind::BeaconLit, EventKind::WorkFinished}, history);
    std::optional<Ending> ending;
    if (finished != nullptr && history.world().rules->buildings.contains(finished->buildingKind))
        ending = endingOfWork(history, *finished);
    // A scenario that a great work wins keeps that work's tale and place.
    if (const history::Outcome* outcome = history.outcome();
        outcome != nullptr && (!ending || ending->tick <= outcome->tick)) {
        if (!ending || !outcome->won)
            ending = Ending{.place = state.town.centre};
        ending->kind = outcome->won ? EndingKind::ScenarioWon : EndingKind::ScenarioLost;
        ending->tick = outcome->tick;
    }
    return ending;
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
    for (const Building& building : state.buildings)
        ending.buildings += building.stage == Stage::Finished && building.kind != rules.cart ? 1 : 0;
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
