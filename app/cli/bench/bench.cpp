#include "app/cli/bench/bench.h"

#include "app/cli/bench/bench_report.h"
#include "app/cli/bench/explained_run.h"
#include "app/cli/capture/frame_report.h"
#include "game/platform/atomic_write.h"
#include "game/platform/interrupt.h"
#include "game/profile/formats/exports.h"
#include "game/profile/formats/profile_file.h"
#include "game/profile_files/profile_files.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace steading::cli {
namespace {

/// What the figures are held to. It is read first, so that a mistake in it wastes no run.
struct Criteria {
    profile::Budget limits;
    profile::Budget budget;
    std::optional<profile::Profile> earlier;
};

Result<Criteria> readCriteria(const BenchOptions& options)
{
    Criteria criteria;
    for (const std::string& text : options.limits) {
        const Result<profile::Limit> limit = profile::parseLimit(text);
        if (!limit)
            return limit.error();
        criteria.limits.push_back(*limit);
    }
    if (!options.budget.empty()) {
        const Result<profile::Budget> budget = profile::readBudget(options.budget);
        if (!budget)
            return budget.error();
        criteria.budget = *budget;
    }
    if (!options.against.empty()) {
        Result<profile::Profile> earlier = profile::readProfileFile(options.against);
        if (!earlier)
            return earlier.error();
        criteria.earlier = *std::move(earlier);
    }
    return criteria;
}

profile::Comparison comparisonOf(const profile::Profile& earlier, const MeasuredRun& run)
{
    return run.recording().read([&](const profile::Profile& now) { return compare(earlier, now); });
}

/// One more run from the start, which prints nothing.
Result<void, Stop> playOnceMore(const BenchOptions& options, MeasuredRun& run)
{
    Result<script::Play, Stop> play = script::openPlay(options.play);
    if (!play)
        return play.error();
    Result<void, Stop> outcome = run.begin(play->game);
    if (outcome)
        outcome = script::runPlay(*play, options.play, run);
    return outcome ? run.finish(play->game) : outcome;
}

Result<profile::Comparison, Stop> compareAnotherRun(const BenchOptions& options, const profile::Profile& earlier)
{
    MeasuredRun run(options);
    if (const Result<void, Stop> outcome = playOnceMore(options, run); !outcome)
        return outcome.error();
    return comparisonOf(earlier, run);
}

Result<void, Stop> writeFiles(const BenchOptions& options, const profile::Profile& timings)
{
    const auto write = [&](const std::string& path, const auto& encode) {
        return asBadInput(path.empty() ? Result<>() : writeAtomically(path, encode(timings)));
    };
    return script::allOf({write(options.trace, profile::chromeTrace), write(options.csv, profile::csvTable),
                          write(options.profileOut, profile::encodeProfile)});
}

/// The run that is reported.
class ReportedRun : public MeasuredRun {
public:
    ReportedRun(const BenchOptions& options, Criteria criteria)
        : MeasuredRun(options), m_options(options), m_criteria(std::move(criteria))
    {
    }

    script::CommandFiles files() const override
    {
        return {.inputs = {{m_options.budget, "--budget"}, {m_options.against, "--against"}},
                .outputs = {
                    {m_options.trace, "--trace"}, {m_options.csv, "--csv"}, {m_options.profileOut, "--profile-out"}}};
    }

    Result<void, Stop> endEarly(play::Game& /*game*/) override { return writeTimings(); }

    Result<void, Stop> end(play::Game& game, const Output& output) override
    {
        const Tick summarised = game.now();
        if (Result<void, Stop> finished = finish(game); !finished)
            return script::allOf({finished, writeTimings()});
        if (game.now() != summarised) {
            const play::Summary summary = play::summaryOf(game);
            output.json = play::summaryJson(summary, {});
            output.text = play::summaryText(summary, {});
        }
        addMeasurements(output.json, *this, game.world());
        if (Result<void, Stop> written = writeTimings(); !written)
            return written;
        if (Result<void, Stop> compared = addComparison(output.json); !compared || interrupted())
            return compared;
        if (Result<void, Stop> explained = addExplanation(output.json); !explained || interrupted())
            return explained;
        if (const Result<> added = addOverruns(output.json); !added)
            return badInput(added.error());

        output.text += benchText(output.json, lastFrame() ? frameText(*lastFrame()) : "");
        if (const play::Json& overruns = output.json["overruns"]; !overruns.empty()) {
            const auto first = overruns[0]["field"].get<std::string>();
            return Stop{ExitStatus::CheckFailed,
                        overruns.size() > 1
                            ? Message{"%1 is over its limit, and so are %2 more", first, overruns.size() - 1}
                            : Message{"%1 is over its limit", first}};
        }
        return {};
    }

private:
    /// Writes nothing if nothing was measured, so that older files are not replaced by empty ones.
    Result<void, Stop> writeTimings() const
    {
        if (tickTimesUs().empty())
            return {};
        return recording().read([&](const profile::Profile& timings) { return writeFiles(m_options, timings); });
    }

    Result<void, Stop> addComparison(play::Json& json)
    {
        if (!m_criteria.earlier || interrupted())
            return {};
        const profile::Profile& earlier = *m_criteria.earlier;
        std::vector runs{comparisonOf(earlier, *this)};
        if (runs[0].updates.phases.empty())
            return Stop{ExitStatus::BadInput, Message{"%1: it has no tick in common with this run", m_options.against}};
        if (!runs[0].isSameMachine)
            fmt::print(stderr,
                       "steading: warning: {} was measured on another machine or build ({}; {}{}{}), so trust the "
                       "counts and not the times\n",
                       m_options.against, earlier.machine.cpu, earlier.machine.build,
                       earlier.machine.gpu.empty() ? "" : "; ", earlier.machine.gpu);
        stopDrawing();
        while (std::ssize(runs) < m_options.runs) {
            Result<profile::Comparison, Stop> run = compareAnotherRun(m_options, earlier);
            if (interrupted())
                return {};
            if (!run)
                return run.error();
            runs.push_back(*std::move(run));
        }
        json["against"] = againstJson(runs, earlier.machine);
        return {};
    }

    Result<void, Stop> addExplanation(play::Json& json)
    {
        if (!m_options.explains)
            return {};
        stopDrawing();
        ExplainedRun run(m_options, *this);
        if (Result<void, Stop> played = playOnceMore(m_options, run); !played || interrupted())
            return played;
        if (const Result<> added = run.addTo(json); !added)
            return Stop{ExitStatus::MachineLacks, added.error()};
        return {};
    }

    Result<> addOverruns(play::Json& json) const
    {
        Result<play::Json> overruns = overrunsOf(json, m_criteria.limits, false);
        if (!overruns)
            return Error{"--limit: %1", overruns.error()};
        const Result<play::Json> overBudget = overrunsOf(json, m_criteria.budget, true);
        if (!overBudget)
            return Error{"%1: %2", m_options.budget, overBudget.error()};
        overruns->insert(overruns->end(), overBudget->begin(), overBudget->end());
        json["overruns"] = *std::move(overruns);
        return {};
    }

    const BenchOptions& m_options;
    Criteria m_criteria;
};

} // namespace

ExitStatus bench(const BenchOptions& options)
{
    Result<Criteria> criteria = readCriteria(options);
    if (!criteria)
        return fail(badInput(criteria.error()));
    ReportedRun run(options, *std::move(criteria));
    return play(options.play, run);
}

} // namespace steading::cli
