// Percentiles and histograms of a range of iterations.
#pragma once

#include "game/profile/profile.h"

#include <optional>
#include <string>
#include <vector>

namespace steading::profile {

/// Percentiles are by nearest rank, so each is a value that was measured. All 0 for no values.
struct Statistics {
    double p50 = 0;
    double p95 = 0;
    double p99 = 0;
    double max = 0;
    double mean = 0;
};

struct NamedStatistics {
    std::string name;
    Statistics statistics;
};

[[nodiscard]] Statistics statisticsOf(std::vector<float> values);
[[nodiscard]] double medianOf(std::vector<float> values);

template <typename Value>
[[nodiscard]] std::vector<float> valuesIn(const Column<Value>& column, IterationRange range)
{
    const auto first = column.values.begin() + static_cast<std::ptrdiff_t>(range.first);
    return {first, first + static_cast<std::ptrdiff_t>(range.size())};
}

/// How long each iteration took, in microseconds.
[[nodiscard]] std::vector<float> busyTimesIn(const Track& track, IterationRange range);

[[nodiscard]] std::optional<std::size_t> longestIteration(const Track& track, IterationRange range);

/// The statistics of each column, in the columns' order.
template <typename Value>
[[nodiscard]] std::vector<NamedStatistics> summarise(const std::vector<Column<Value>>& columns, IterationRange range)
{
    std::vector<NamedStatistics> rows;
    rows.reserve(columns.size());
    for (const Column<Value>& column : columns) {
        rows.push_back({column.name, statisticsOf(valuesIn(column, range))});
    }
    return rows;
}

/// Bins of equal width from 0 to the greatest value.
struct Histogram {
    double binWidth = 0;
    std::vector<int> counts;
};

[[nodiscard]] Histogram histogramOf(const std::vector<float>& values, std::size_t bins);
/// Each bin holds as many whole numbers, so there may be fewer bins.
[[nodiscard]] Histogram histogramOfCounts(const std::vector<float>& counts, std::size_t mostBins);

/// Each is counted for a second of wall time.
struct Rates {
    double ticks = 0;
    double updates = 0;
    double frames = 0;
};

[[nodiscard]] Rates ratesBetween(const Profile& profile, std::int64_t fromNs, std::int64_t toNs);

} // namespace steading::profile
