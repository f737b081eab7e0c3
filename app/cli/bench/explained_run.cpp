#include "app/cli/bench/explained_run.h"

#include "game/analysis/again/explain.h"
#include "game/platform/interrupt.h"
#include "game/profile/stacks/function_costs.h"

#include <nlohmann/json.hpp>

#include <numeric>

namespace steading::cli {
namespace {

using play::Json;

constexpr std::size_t updatesByWork = 8;
/// Work that no counter sees shows only in time.
constexpr std::size_t updatesByTime = 2;
constexpr std::size_t samplesOfAnUpdate = 400;
constexpr std::chrono::milliseconds patienceWithAnUpdate{1500};
constexpr std::size_t entitiesReported = 20;

template <class Measure>
std::vector<std::size_t> greatest(std::size_t count, std::size_t among, const Measure& measure)
{
    std::vector<std::size_t> indexes(among);
    std::iota(indexes.begin(), indexes.end(), std::size_t{0});
    std::ranges::stable_sort(indexes, std::greater(), measure);
    indexes.resize(std::min(count, among));
    return indexes;
}

double hundredths(double value)
{
    return std::round(value * 100) / 100;
}

Json countsJson(const profile::Counts& counts)
{
    Json json = Json::object();
    for (const auto& [name, count] : counts)
        json[name] = count;
    return json;
}

Json callJson(const profile::ZoneCall& call)
{
    Json arguments = Json::object();
    for (const profile::ZoneArgument& argument : call.arguments)
        arguments[argument.name] = argument.isCell ? Json::array({argument.value, argument.y}) : Json(argument.value);
    return {{"zone", call.cost.name}, {"arguments", std::move(arguments)}, {"counters", countsJson(call.cost.counts)}};
}

Json entityJson(const profile::EntityCost& entity)
{
    Json calls = Json::array();
    for (const profile::ZoneCall& call : entity.calls)
        calls.push_back(callJson(call));
    return {{"tick", entity.tick},
            {"entity", entity.cost.name.empty() ? "world" : entity.cost.name},
            {"job", entity.job},
            {"counters", countsJson(entity.cost.counts)},
            {"calls", std::move(calls)}};
}

Json functionsJson(const profile::Stacks& stacks)
{
    Json json = Json::array();
    for (const profile::FunctionCost& cost : functionCosts(stacks))
        json.push_back({{"name", stacks.functions[cost.function].name},
                        {"file", stacks.functions[cost.function].file},
                        {"line", cost.line},
                        {"self", hundredths(cost.self)},
                        {"total", hundredths(cost.total)}});
    return json;
}

} // namespace

ExplainedRun::ExplainedRun(const BenchOptions& options, const MeasuredRun& measured) : MeasuredRun(options)
{
    measured.recording().read([&](const profile::Profile& timings) {
        const profile::Track& updates = timings.updates;
        const auto choose = [&](std::size_t index, bool forItsWork) {
            m_chosen.try_emplace(updates.forgotten + index,
                                 Chosen{updates.iterations[index], countsIn(updates, {index, index + 1}), forItsWork});
        };
        std::vector<std::int64_t> work(updates.iterations.size());
        for (const profile::CountColumn& counter : updates.counters)
            std::ranges::transform(work, counter.values, work.begin(), std::plus());
        for (const std::size_t index : greatest(updatesByWork, work.size(), [&](std::size_t at) { return work[at]; }))
            choose(index, true);
        for (const std::size_t index :
             greatest(updatesByTime, work.size(), [&](std::size_t at) { return updates.iterations[at].processorUs; }))
            choose(index, false);
    });
}

void ExplainedRun::update(play::Game& game, Ticks ticks)
{
    const auto chosen = m_chosen.find(m_updates++);
    if (chosen == m_chosen.end() || !m_outcome || interrupted()) {
        MeasuredRun::update(game, ticks);
        return;
    }
    World before = game.world();
    const std::size_t firstOrder = game.history().position().orders;
    MeasuredRun::update(game, ticks);

    const std::vector<history::Order>& log = game.history().branch().orders;
    const analysis::RepeatedMoment moment{
        .rerun = {.subject = subjectOf(chosen->second.measured), .first = chosen->second.measured.moment},
        .start = std::move(before),
        .orders = {log.begin() + static_cast<std::ptrdiff_t>(firstOrder),
                   log.begin() + game.history().position().orders},
        .keepsPast = game.history().keepsPast()};
    auto explanation =
        analysis::explain(moment, {.samples = samplesOfAnUpdate, .patience = patienceWithAnUpdate}, m_namer);
    if (explanation)
        chosen->second.explanation = *std::move(explanation);
    else
        m_outcome = explanation.error();
}

Result<> ExplainedRun::addTo(Json& json) const
{
    if (!m_outcome)
        return m_outcome;
    json["explained"] = Json::array();
    std::vector<profile::EntityCost> entities;
    for (const auto& [number, chosen] : m_chosen) {
        if (!chosen.explanation)
            continue;
        json["explained"].push_back({{"tick", chosen.measured.moment.firstTick},
                                     {"ticks", chosen.measured.moment.ticks},
                                     {"chosen_by", chosen.forItsWork ? "work" : "time"},
                                     {"counters", countsJson(chosen.counts)},
                                     {"same_work", chosen.counts == chosen.explanation->counts},
                                     {"wall_us", hundredths(chosen.measured.busyUs)},
                                     {"processor_us", hundredths(chosen.measured.processorUs)},
                                     {"again_us", hundredths(medianProcessorUs(*chosen.explanation))}});
        if (chosen.forItsWork)
            std::ranges::copy_if(chosen.explanation->entities, std::back_inserter(entities),
                                 [](const profile::EntityCost& entity) { return !entity.cost.counts.empty(); });
    }
    std::ranges::sort(entities, {}, [](const profile::EntityCost& entity) {
        return std::tuple(-profile::workOf(entity.cost.counts), entity.tick, std::string_view(entity.cost.name));
    });
    json["costliest"] = Json::array();
    for (const profile::EntityCost& entity : std::span(entities).first(std::min(entities.size(), entitiesReported)))
        json["costliest"].push_back(entityJson(entity));
    json["samples"] = sampleCount(m_namer.stacks());
    json["functions"] = functionsJson(m_namer.stacks());
    return {};
}

} // namespace steading::cli
