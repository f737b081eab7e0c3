#include "game/profile/analysis/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace steading::profile {
namespace {

using ValueIterator = std::vector<float>::iterator;

/// Puts the percentile in its sorted place, given that everything before `from` is smaller.
ValueIterator placePercentile(std::vector<float>& values, ValueIterator from, std::size_t percent)
{
    const std::size_t rank = ((values.size() * percent) + 99) / 100;
    const auto place = values.begin() + static_cast<std::ptrdiff_t>(rank - 1);
    std::nth_element(from, place, values.end());
    return place;
}

Histogram binned(const std::vector<float>& values, double width, std::size_t bins)
{
    Histogram histogram{width, std::vector<int>(bins)};
    for (const float value : values) {
        ++histogram.counts[std::min(static_cast<std::size_t>(std::max(value / width, 0.0)), bins - 1)];
    }
    return histogram;
}

} // namespace

Statistics statisticsOf(std::vector<float> values)
{
    Statistics result;
    if (values.empty()) {
        return result;
    }
    result.mean = std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    auto from = values.begin();
    const auto next = [&](std::size_t percent) {
        from = placePercentile(values, from, percent);
        return *from;
    };
    result.p50 = next(50);
    result.p95 = next(95);
    result.p99 = next(99);
    result.max = next(100);
    return result;
}

double medianOf(std::vector<float> values)
{
    return values.empty() ? 0.0 : *placePercentile(values, values.begin(), 50);
}

std::vector<float> busyTimesIn(const Track& track, IterationRange range)
{
    std::vector<float> times(range.size());
    const auto first = track.iterations.begin() + static_cast<std::ptrdiff_t>(range.first);
    std::transform(first, first + std::ssize(times), times.begin(),
                   [](const Iteration& iteration) { return iteration.busyUs; });
    return times;
}

std::optional<std::size_t> longestIteration(const Track& track, IterationRange range)
{
    const std::vector<float> times = busyTimesIn(track, range);
    const auto longest = static_cast<std::size_t>(std::ranges::max_element(times) - times.begin());
    return range.empty() ? std::nullopt : std::optional(range.first + longest);
}

Histogram histogramOf(const std::vector<float>& values, std::size_t bins)
{
    const double greatest = values.empty() ? 0.0 : std::ranges::max(values);
    if (greatest <= 0 || bins == 0) {
        return {};
    }
    return binned(values, greatest / static_cast<double>(bins), bins);
}

Histogram histogramOfCounts(const std::vector<float>& counts, std::size_t mostBins)
{
    if (counts.empty() || mostBins == 0) {
        return {};
    }
    const double numbers = double{std::ranges::max(counts)} + 1;
    const double width = std::ceil(numbers / static_cast<double>(mostBins));
    return binned(counts, width, static_cast<std::size_t>(std::ceil(numbers / width)));
}

Rates ratesBetween(const Profile& profile, std::int64_t fromNs, std::int64_t toNs)
{
    const double seconds = static_cast<double>(toNs - std::max<std::int64_t>(fromNs, 0)) / 1e9;
    if (seconds <= 0) {
        return {};
    }
    const IterationRange updates = iterationsBetween(profile.updates, fromNs, toNs);
    double ticks = 0;
    for (std::size_t index = updates.first; index < updates.last; ++index) {
        ticks += profile.updates.iterations[index].moment.ticks;
    }
    const IterationRange frames = iterationsBetween(profile.frames, fromNs, toNs);
    return {ticks / seconds, static_cast<double>(updates.size()) / seconds,
            static_cast<double>(frames.size()) / seconds};
}

} // namespace steading::profile
