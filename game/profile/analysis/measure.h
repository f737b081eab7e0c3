// Anything of which each iteration has one number, so that graphs, histograms and comparisons treat them all alike.
#pragma once

#include "game/profile/profile.h"

#include <cstdint>
#include <string>
#include <vector>

namespace steading::profile {

struct Measure {
    enum class Kind : std::uint8_t { Whole, Processor, Phase, GpuPhase, Allocations, Counter };

    Kind kind = Kind::Whole;
    std::string name = {}; ///< Of a phase or a counter.

    /// In microseconds. The others are counts.
    [[nodiscard]] bool isTime() const { return kind < Kind::Allocations; }
    bool operator==(const Measure&) const = default;
};

/// The times, and then the counts.
[[nodiscard]] std::vector<Measure> measuresOf(const Track& track);

/// One for each iteration. They are 0 if the track has no such phase or counter.
[[nodiscard]] std::vector<float> valuesIn(const Track& track, const Measure& measure, IterationRange range);

} // namespace steading::profile
