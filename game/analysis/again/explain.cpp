#include "game/analysis/again/explain.h"

#include "game/profile/again/cost_watcher.h"
#include "game/stacks/stack_sampler.h"
#include "game/world/citizen_queries.h"

#include <algorithm>
#include <cmath>

namespace steading::analysis {
namespace {

using profile::Cost;
using profile::EntityCost;
using profile::Explanation;

constexpr std::size_t timedRuns = 5;
constexpr std::size_t watchedRuns = 3;
/// By time, and as many again by work.
constexpr std::size_t entitiesListed = 100;
/// A sample costs some microseconds, and clouds what follows it.
constexpr std::chrono::nanoseconds shortestInterval = std::chrono::microseconds(40);

/// Processor time, so that a busy machine gives the same result, only later.
class Patience {
public:
    explicit Patience(std::chrono::nanoseconds length) : m_lengthNs(static_cast<double>(length.count())) {}

    [[nodiscard]] double shareUsed() const
    {
        return static_cast<double>(profile::processorNanoseconds() - m_beganNs) / m_lengthNs;
    }

private:
    double m_lengthNs;
    std::int64_t m_beganNs = profile::processorNanoseconds();
};

/// Runs at least once, and until `step`, which gives the share that is done, or the patience says that it is enough.
template <class Step>
void repeat(const ExplainOptions& options, Patience patience, std::pair<double, double> shares, const Step& step)
{
    for (double done = 0; done < 1 && !options.stop.stop_requested();) {
        done = step();
        done = std::min(std::max(done, patience.shareUsed()), 1.0);
        if (options.onProgress)
            options.onProgress(std::lerp(shares.first, shares.second, done));
    }
}

double shareOf(std::size_t part, std::size_t whole)
{
    return static_cast<double>(part) / static_cast<double>(whole);
}

/// A phase takes its least time, in which the thread was not interrupted. If it always was, they all give way.
void timeRuns(Repeater& repeater, const ExplainOptions& options, Explanation& explanation)
{
    std::map<std::string, double> phases;
    repeat(options, Patience(options.patience / 2), {0, 0.2}, [&] {
        TimedRun run = repeater.run();
        explanation.runs.push_back(run.time);
        explanation.counts = std::move(run.counts);
        for (const Cost& phase : run.phases) {
            double& least = phases.try_emplace(phase.name, phase.microseconds).first->second;
            least = std::min(least, phase.microseconds);
        }
        return shareOf(explanation.runs.size(), timedRuns);
    });
    double whole = 0;
    for (const auto& [name, microseconds] : phases)
        whole += microseconds;
    for (const auto& [name, microseconds] : phases)
        explanation.phases.push_back({name, microseconds * std::min(medianProcessorUs(explanation) / whole, 1.0)});
    std::ranges::stable_sort(explanation.phases, std::greater(), &Cost::microseconds);
}

void keepLeast(Cost& kept, const Cost& other)
{
    kept.microseconds = std::min(kept.microseconds, other.microseconds);
}

void keepLeast(profile::ZoneCall& kept, const profile::ZoneCall& other)
{
    keepLeast(kept.cost, other.cost);
}

template <class Row>
void keepLeast(std::vector<Row>& kept, const std::vector<Row>& other);

void keepLeast(EntityCost& kept, const EntityCost& other)
{
    keepLeast(kept.cost, other.cost);
    keepLeast(kept.calls, other.calls);
}

/// Every run lists the same rows. The least of a row's times is that in which the thread was not interrupted.
template <class Row>
void keepLeast(std::vector<Row>& kept, const std::vector<Row>& other)
{
    if (kept.size() != other.size())
        kept = other;
    for (std::size_t index = 0; index < kept.size(); ++index)
        keepLeast(kept[index], other[index]);
}

void keepCostliest(std::vector<EntityCost>& entities)
{
    const auto timeOf = [](const EntityCost& entity) { return entity.cost.microseconds; };
    std::ranges::stable_sort(entities, std::greater(),
                             [](const EntityCost& entity) { return profile::workOf(entity.cost.counts); });
    const auto rest = entities.begin() + static_cast<std::ptrdiff_t>(std::min(entities.size(), entitiesListed));
    std::ranges::stable_sort(rest, entities.end(), std::greater(), timeOf);
    entities.resize(std::min(entities.size(), 2 * entitiesListed));
    std::ranges::stable_sort(entities, std::greater(), timeOf);
}

void watchRuns(Repeater& repeater, const ExplainOptions& options, Explanation& explanation)
{
    std::size_t runs = 0;
    repeat(options, Patience(options.patience / 2), {0.2, 0.35}, [&] {
        std::optional<profile::CostWatcher> watcher;
        repeater.run({.begin = [&] { watcher.emplace(); },
                      .beforeTick = [&](Tick tick) { watcher->setTick(tick.value); },
                      .end =
                          [&] {
                              keepLeast(explanation.entities, watcher->entities());
                              keepLeast(explanation.jobs, watcher->jobs());
                              keepLeast(explanation.kinds, watcher->kinds());
                              watcher.reset();
                          }});
        return shareOf(++runs, watchedRuns);
    });
    keepCostliest(explanation.entities);
    std::ranges::stable_sort(explanation.jobs, std::greater(), &Cost::microseconds);
    std::ranges::stable_sort(explanation.kinds, std::greater(), &Cost::microseconds);
}

void nameCitizens(const World& world, std::vector<EntityCost>& entities)
{
    for (EntityCost& entity : entities)
        if (entity.kind == "citizens")
            if (const Citizen* citizen = world.state.citizens.find(CitizenId::of(entity.index, entity.generation)))
                entity.title = nameOf(world, *citizen);
}

Result<> sampleRuns(Repeater& repeater, const ExplainOptions& options, Explanation& explanation,
                    stacks::StackNamer& namer)
{
    // The last run may give as many as all before it, and more if the thread is often interrupted.
    const auto made = stacks::StackSampler::create(2 * options.samples, stacks::StackSampler::Keep::All);
    if (!made)
        return made.error();
    stacks::StackSampler& sampler = **made;
    const double runUs = medianProcessorUs(explanation);
    const std::chrono::nanoseconds interval(std::llround(runUs * 1000 / static_cast<double>(options.samples)));
    repeat(options, Patience(options.patience), {0.35, 0.95}, [&] {
        repeater.run(
            {.begin = [&] { sampler.start(std::max(interval, shortestInterval)); }, .end = [&] { sampler.stop(); }});
        ++explanation.runsSampled;
        return shareOf(sampler.samples().size(), options.samples);
    });
    if (!options.stop.stop_requested())
        nameSamples(sampler.samples(), runUs, namer);
    return {};
}

} // namespace

Result<Explanation> explain(const RepeatedMoment& moment, const ExplainOptions& options, stacks::StackNamer& namer)
{
    Explanation explanation{.subject = moment.rerun.subject};
    Repeater repeater(moment, options.presenter, options.stop);
    // The first run pays for fresh memory and for the first scene, which the game had long had.
    repeater.run();
    timeRuns(repeater, options, explanation);
    watchRuns(repeater, options, explanation);
    nameCitizens(moment.start, explanation.entities);
    if (const Result<> sampled = sampleRuns(repeater, options, explanation, namer); !sampled)
        return sampled.error();
    if (options.stop.stop_requested())
        return Error{"it was cancelled"};
    return explanation;
}

Result<Explanation> runAgain(const history::Excerpt& excerpt, const profile::Rerun& rerun, ExplainOptions options)
{
    const auto progressBetween = [all = options.onProgress](double from, double to) {
        return all ? OnShareDone([=](double share) { all(std::lerp(from, to, share)); }) : OnShareDone();
    };
    const Result<RepeatedMoment> moment = warmUpTo(excerpt, rerun, options.stop, progressBetween(0, 0.2));
    if (!moment)
        return moment.error();
    options.onProgress = progressBetween(0.2, 1);
    stacks::StackNamer namer;
    Result<Explanation> explanation = explain(*moment, options, namer);
    if (explanation) {
        explanation->subject = rerun.subject;
        explanation->stacks = namer.stacks();
    }
    return explanation;
}

} // namespace steading::analysis
