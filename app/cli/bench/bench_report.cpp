#include "app/cli/bench/bench_report.h"

#include "app/cli/bench/measured_run.h"
#include "app/cli/capture/frame_report.h"
#include "game/base/text.h"
#include "game/history/state_reader.h"
#include "game/profile/analysis/statistics.h"
#include "game/profile/machine.h"
#include "game/profile_files/memory_account.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cstring>

namespace steading::cli {
namespace {

using play::Json;

/// Finer digits than these would be noise.
double rounded(double value)
{
    return std::round(value * 10'000) / 10'000;
}

Json statisticsJson(const profile::Statistics& statistics, double unitUs = 1)
{
    return {{"p50", rounded(statistics.p50 / unitUs)},
            {"p95", rounded(statistics.p95 / unitUs)},
            {"p99", rounded(statistics.p99 / unitUs)},
            {"max", rounded(statistics.max / unitUs)},
            {"mean", rounded(statistics.mean / unitUs)}};
}

/// Adds the costliest first. A phase of frames whose name updates have taken is told apart by a prefix.
void addPhases(Json& json, const std::vector<profile::TimeColumn>& columns, profile::IterationRange range,
               profile::IterationKind kind)
{
    std::vector<profile::NamedStatistics> phases = summarise(columns, range);
    std::ranges::stable_sort(phases, std::greater(), [](const auto& phase) { return phase.statistics.mean; });
    for (const auto& [name, statistics] : phases) {
        Json& entry = json[json.contains(name) ? fmt::format("{} {}", nameOf(kind), name) : name] =
            statisticsJson(statistics);
        entry["in"] = nameOf(kind);
    }
}

std::vector<float> processorTimesOf(const profile::Track& track)
{
    std::vector<float> times(track.iterations.size());
    std::ranges::transform(track.iterations, times.begin(), &profile::Iteration::processorUs);
    return times;
}

void addTimings(Json& json, const profile::Profile& timings)
{
    json["update_us"] =
        statisticsJson(profile::statisticsOf(busyTimesIn(timings.updates, allIterations(timings.updates))));
    json["update_processor_us"] = statisticsJson(profile::statisticsOf(processorTimesOf(timings.updates)));
    if (!timings.frames.iterations.empty())
        json["frame_ms"] =
            statisticsJson(profile::statisticsOf(busyTimesIn(timings.frames, allIterations(timings.frames))), 1000);
    Json phases = Json::object();
    Json gpuPhases = Json::object();
    std::map<std::string, std::int64_t> counters;
    for (const profile::IterationKind kind : {profile::IterationKind::Update, profile::IterationKind::Frame}) {
        const profile::Track& track = timings.track(kind);
        addPhases(phases, track.phases, allIterations(track), kind);
        addPhases(gpuPhases, track.gpuPhases, allIterations(track), kind);
        for (const profile::CountColumn& counter : track.counters)
            counters[counter.name] += std::llround(counter.total);
    }
    json["phases"] = std::move(phases);
    json["gpu_phases"] = std::move(gpuPhases);
    json["counters"] = counters;
    json["hitches"] = timings.hitches.size();
    json["machine"] = {{"build", fmt::format("{}, {}", history::buildName(), timings.machine.build)},
                       {"cpu", timings.machine.cpu},
                       {"gpu", timings.machine.gpu.empty() ? Json() : Json(timings.machine.gpu)}};
    json["memory"] = Json::object();
    json["memory"].update(Json(timings.memoryBytes));
    json["memory"]["profile"] = bytesHeld(timings);
}

template <class Work>
double leastMicroseconds(const Work& work)
{
    constexpr int tries = 25;
    std::int64_t least = INT64_MAX;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const std::int64_t start = profile::wallNanoseconds();
        work();
        least = std::min(least, profile::wallNanoseconds() - start);
    }
    return static_cast<double>(least) / 1000;
}

/// Of a snapshot that has no earlier one to share pages with. Both copies go into warm memory.
Json snapshotJson(const State& state)
{
    const std::size_t bytes = reflect::bytesOf(history::stateValue(state));
    const std::vector<char> from(bytes, 1);
    std::vector<char> to(bytes);
    // Called through a volatile pointer, so that a copy which nothing reads is still made.
    auto* volatile copyBytes = &std::memcpy;
    return {{"bytes", bytes},
            {"take_us", leastMicroseconds([&] { history::Keyframe::of({}, state); })},
            {"memcpy_us", leastMicroseconds([&] { copyBytes(to.data(), from.data(), bytes); })}};
}

/// The named parts and all the rest, which add up to what the process holds.
void addResidentMemory(Json& json, const MeasuredRun& run)
{
    const Result<ProcessMemory> process = readProcessMemory();
    if (!process) {
        fmt::print(stderr, "steading: warning: {}\n", process.error().english());
        return;
    }
    profile::MemoryAccount named = namedMemoryOf(run.recording(), MeasuredRun::recordingLimits);
    // History reports these two only now and then, and not at all in a game that keeps none.
    for (const std::string part : {"state", "routes"}) {
        std::erase_if(named.lines, [&](const profile::MemoryLine& line) { return line.key == part; });
        named.lines.push_back({part, json["memory"][part].get<std::int64_t>()});
    }
    for (const profile::MemoryLine& line : withTheRest(std::move(named), *process).lines)
        json["resident"][line.key] = line.bytes;
}

Json changesJson(const std::vector<profile::Comparison>& runs, profile::TrackChanges profile::Comparison::* track)
{
    std::vector<profile::TrackChanges> changes(runs.size());
    std::ranges::transform(runs, changes.begin(), track);
    Json json = Json::array();
    for (const profile::WeighedChange& weighed : weigh(changes))
        json.push_back({{"name", weighed.change.name},
                        {"before_us", rounded(weighed.change.before)},
                        {"after_us", rounded(weighed.change.after)},
                        {"noise_us", rounded(weighed.noise)},
                        {"real", weighed.isReal()}});
    return json;
}

void gatherFigures(const Json& json, const std::string& path, std::map<std::string, double>& figures)
{
    if (json.is_number())
        figures[path] = json.get<double>();
    if (json.is_object())
        for (const auto& [key, value] : json.items())
            gatherFigures(value, path.empty() ? key : fmt::format("{}.{}", path, key), figures);
}

bool dependsOnTheRun(std::string_view field)
{
    constexpr std::array roots{"phases.",   "gpu_phases.", "counters.", "memory.",
                               "resident.", "frame_ms.",   "passes.",   "uploaded_bytes"};
    return std::ranges::any_of(roots, [&](const char* root) { return field.starts_with(root); });
}

} // namespace

void addMeasurements(Json& json, const MeasuredRun& run, const World& world)
{
    const auto ticks = static_cast<double>(run.tickTimesUs().size());
    const double peakMegabytes = static_cast<double>(profile::peakResidentBytes()) / (1 << 20);
    json["ticks_measured"] = run.tickTimesUs().size();
    json["tick_us"] = statisticsJson(profile::statisticsOf(run.tickTimesUs()));
    run.recording().read([&](const profile::Profile& timings) { addTimings(json, timings); });
    json["snapshot"] = snapshotJson(world.state);
    json["memory"]["state"] = json["snapshot"]["bytes"];
    json["memory"]["routes"] = world.derived.router->bytesHeld();
    addResidentMemory(json, run);
    json["allocations_per_tick"] = rounded(static_cast<double>(run.allocationsInTicks()) / ticks);
    json["peak_rss_mb"] = rounded(peakMegabytes);
    if (run.lastFrame())
        addFrameJson(json, *run.lastFrame());
}

Json againstJson(const std::vector<profile::Comparison>& runs, const profile::Machine& earlier)
{
    const profile::Comparison& last = runs.back();
    Json counters = Json::array();
    for (const profile::Change& counter : last.updates.counters)
        if (counter.before != counter.after)
            counters.push_back(
                {{"name", counter.name}, {"before", rounded(counter.before)}, {"after", rounded(counter.after)}});
    return {{"runs", runs.size()},
            {"first_tick", last.firstTick},
            {"end_tick", last.endTick},
            {"same_machine", last.isSameMachine},
            {"machine", {{"build", earlier.build}, {"cpu", earlier.cpu}, {"gpu", earlier.gpu}}},
            {"hashes_compared", last.hashesCompared},
            {"first_different_tick", last.firstDifferentTick ? Json(*last.firstDifferentTick) : Json()},
            {"tick", changesJson(runs, &profile::Comparison::updates)},
            {"frame", changesJson(runs, &profile::Comparison::frames)},
            {"counters", std::move(counters)}};
}

Result<Json> overrunsOf(const Json& json, const profile::Budget& limits, bool lenient)
{
    std::map<std::string, double> figures;
    gatherFigures(json, "", figures);
    std::vector<std::string> fields(figures.size());
    std::ranges::transform(figures, fields.begin(), [](const auto& figure) { return figure.first; });

    Json overruns = Json::array();
    for (const auto& [field, max] : limits) {
        const auto figure = figures.find(field);
        if (figure == figures.end()) {
            const Message cause =
                withSuggestion(Message{"'%1' is not a figure of this run", field}, suggestion(field, fields));
            if (!lenient || !dependsOnTheRun(field))
                return Error{cause};
            fmt::print(stderr, "steading: warning: {}\n", cause.english());
        } else if (figure->second > max) {
            overruns.push_back({{"field", field}, {"value", figure->second}, {"max", max}});
        }
    }
    return overruns;
}

} // namespace steading::cli
