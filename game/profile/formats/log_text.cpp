#include "game/profile/formats/log_text.h"

#include "game/profile/analysis/statistics.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace steading::profile {
namespace {

std::string threeFigures(double value, std::string_view unit)
{
    const int decimals = (std::abs(value) < 99.95 ? 1 : 0) + (std::abs(value) < 9.995 ? 1 : 0);
    return fmt::format("{:.{}f} {}", value, decimals, unit);
}

std::string summaryLine(std::string_view name, const Statistics& statistics)
{
    return fmt::format("  {:<28}{:>10}{:>10}{:>10}\n", name, durationText(statistics.p50), durationText(statistics.p95),
                       durationText(statistics.max));
}

} // namespace

std::string durationText(double microseconds)
{
    if (std::abs(microseconds) < 999.5) {
        return threeFigures(microseconds, "us");
    }
    return std::abs(microseconds) < 999'500 ? threeFigures(microseconds / 1e3, "ms")
                                            : threeFigures(microseconds / 1e6, "s");
}

std::string hitchText(const Hitch& hitch)
{
    std::string text = fmt::format("hitch: the {} at tick {} took {} (median {})\n", nameOf(hitch.kind),
                                   hitch.iteration.moment.firstTick, durationText(hitch.iteration.busyUs),
                                   durationText(hitch.medianUs));
    for (const Outlier& phase : hitch.phases) {
        text += fmt::format("  {:<28}{:>10}  (median {})\n", phase.name, durationText(phase.value),
                            durationText(phase.median));
    }
    for (const Outlier& counter : hitch.counters) {
        text += fmt::format("  {:<28}{:>10.0f}  (median {:.0f})\n", counter.name, counter.value, counter.median);
    }
    return text;
}

std::string summaryText(const Track& track, IterationKind kind, IterationRange range)
{
    if (range.empty()) {
        return {};
    }
    const std::string title =
        fmt::format("{} {}s to tick {}", range.size(), nameOf(kind), track.iterations[range.last - 1].moment.firstTick);
    std::string text = fmt::format("{:<30}{:>10}{:>10}{:>10}\n", title, "median", "p95", "worst");
    text += summaryLine("all", statisticsOf(busyTimesIn(track, range)));
    std::vector<NamedStatistics> phases = summarise(track.phases, range);
    std::ranges::stable_sort(phases, std::greater(),
                             [](const NamedStatistics& phase) { return phase.statistics.mean; });
    for (const NamedStatistics& phase : phases) {
        if (phase.statistics.max > 0) {
            text += summaryLine(phase.name, phase.statistics);
        }
    }
    for (const NamedStatistics& phase : summarise(track.gpuPhases, range)) {
        text += summaryLine("GPU: " + phase.name, phase.statistics);
    }
    return text;
}

} // namespace steading::profile
