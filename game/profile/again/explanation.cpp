#include "game/profile/again/explanation.h"

#include "game/profile/analysis/statistics.h"

#include <algorithm>
#include <numeric>

namespace steading::profile {
namespace {

double medianRun(const Explanation& explanation, float RunTime::* clock)
{
    std::vector<float> times(explanation.runs.size());
    std::ranges::transform(explanation.runs, times.begin(), clock);
    return medianOf(std::move(times));
}

} // namespace

std::int64_t workOf(const Counts& counts)
{
    return std::accumulate(counts.begin(), counts.end(), std::int64_t{0},
                           [](std::int64_t sum, const auto& count) { return sum + count.second; });
}

double wholeUs(const Explanation& explanation)
{
    return std::accumulate(explanation.phases.begin(), explanation.phases.end(), 0.0,
                           [](double sum, const Cost& phase) { return sum + phase.microseconds; });
}

double medianWallUs(const Explanation& explanation)
{
    return medianRun(explanation, &RunTime::wallUs);
}

double medianProcessorUs(const Explanation& explanation)
{
    return medianRun(explanation, &RunTime::processorUs);
}

} // namespace steading::profile
