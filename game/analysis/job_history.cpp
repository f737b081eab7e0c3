#include "game/analysis/job_history.h"

#include "game/base/enum_keys.h"
#include "game/world/decision_trace.h"

#include <fmt/format.h>

namespace steading::analysis {
namespace {

std::string keyOf(const Rules& rules, GoodKind good)
{
    return good ? rules[good].key : std::string();
}

std::string_view verdictOf(const Considered& considered)
{
    if (considered.taken)
        return enumKey(Suitability::Chosen);
    return considered.reason == Reason::None ? "no_need" : enumKey(considered.reason);
}

protocol::JobRow jobRow(const World& world, const Citizen& citizen, const DecisionTrace& trace)
{
    const Rules& rules = *world.rules;
    protocol::JobRow row{world.state.tick - 1,
                         citizen.job.task ? rules[citizen.job.task].key : "none",
                         keyOf(rules, citizen.job.good),
                         {}};
    for (const Considered& considered : trace.options) {
        const std::string& option = rules[considered.option].key;
        row.decision.push_back(
            {.option = option, .verdict = std::string(verdictOf(considered)), .good = keyOf(rules, considered.good)});
        for (const Candidate& candidate : considered.candidates) {
            const Building* building = world.state.buildings.find(candidate.building);
            row.decision.push_back({option, fmt::format("buildings[{}]", candidate.building.index()),
                                    building != nullptr ? rules[building->kind].key : "",
                                    std::string(enumKey(candidate.suitability)), keyOf(rules, candidate.good),
                                    candidate.distance});
        }
    }
    return row;
}

} // namespace

protocol::JobsAnswer jobHistory(history::Excerpt excerpt, CitizenId citizen, Tick from, Tick to,
                                const std::stop_token& stop)
{
    protocol::JobsAnswer answer{.citizen = citizen, .from = from, .to = to};
    auto playback = history::Playback::open(std::move(excerpt));
    if (!playback) {
        answer.error = playback.error();
        return answer;
    }
    playback->runTo(from, stop);
    DecisionTrace trace{citizen, {}};
    playback->traceInto(&trace);
    while (playback->now() < to && !stop.stop_requested()) {
        playback->runTick();
        const Citizen* living = playback->world().state.citizens.find(citizen);
        if (living != nullptr && !trace.options.empty())
            answer.jobs.push_back(jobRow(playback->world(), *living, trace));
        trace.options.clear();
    }
    return answer;
}

} // namespace steading::analysis
