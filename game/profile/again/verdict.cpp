#include "game/profile/again/verdict.h"

#include <algorithm>

namespace steading::profile {
namespace {

/// Three more of something are chance, whatever the ratio.
constexpr double leastExcessOfCounter = 4;

void judgeWork(const Hitch& hitch, const Counts& counts, HitchVerdict& verdict)
{
    const auto excess = [](const Outlier& counter) { return counter.value - counter.median; };
    std::vector<Outlier> counters = hitch.counters;
    std::erase_if(counters, [&](const Outlier& counter) { return excess(counter) < leastExcessOfCounter; });
    std::ranges::stable_sort(counters, std::greater(), excess);
    for (const Outlier& counter : counters) {
        const auto found = counts.find(counter.name);
        const std::int64_t repeated = found == counts.end() ? 0 : found->second;
        if (static_cast<double>(repeated) < counter.median + (excess(counter) / 2)) {
            verdict = {WorkVerdict::Differs, verdict.time, counter, repeated};
            return;
        }
        if (verdict.work == WorkVerdict::Usual) {
            verdict = {WorkVerdict::CameBack, verdict.time, counter, repeated};
        }
    }
}

TimeVerdict judgeTime(const Hitch& hitch, const Explanation& explanation)
{
    double excess = 0;
    double entered = 0;
    double repeated = 0;
    for (const Outlier& phase : hitch.phases) {
        excess += phase.value - phase.median;
        if (const auto again = std::ranges::find(explanation.phases, phase.name, &Cost::name);
            again != explanation.phases.end()) {
            entered += phase.value - phase.median;
            repeated += std::max(again->microseconds - phase.median, 0.0);
        }
    }
    // A frame waits for its own drawing, which is no fault of the machine's.
    const Iteration& iteration = hitch.iteration;
    const bool mayHaveWaited = hitch.kind != IterationKind::Frame && iteration.processorUs > 0;
    const double worked = excess - (mayHaveWaited ? iteration.busyUs - iteration.processorUs : 0);
    const bool wouldStandOut = worked >= excess / 2 || worked >= std::max(hitch.medianUs, excess / 10);
    if (!wouldStandOut) {
        return TimeVerdict::Waited;
    }
    // A repeat finds the processor's caches warm, so a third is enough to count as the same cost.
    if (repeated >= worked / 3) {
        return TimeVerdict::CameBack;
    }
    return entered < excess / 2 ? TimeVerdict::Elsewhere : TimeVerdict::Gone;
}

} // namespace

HitchVerdict judge(const Hitch& hitch, const Explanation& explanation)
{
    HitchVerdict verdict{.time = judgeTime(hitch, explanation)};
    judgeWork(hitch, explanation.counts, verdict);
    return verdict;
}

std::optional<FunctionCost> causeOf(const Hitch& hitch, const Explanation& explanation)
{
    return judgeTime(hitch, explanation) == TimeVerdict::CameBack ? likeliestCause(explanation.stacks) : std::nullopt;
}

} // namespace steading::profile
