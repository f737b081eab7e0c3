// Samples what every thread allocates with `new`, with its stack, and follows each sample until it is freed.
#pragma once

#include "game/base/result.h"
#include "game/platform/stacks/return_addresses.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace steading::stacks {

/// Estimates of all allocations, not only of those that were sampled.
struct AllocationFigures {
    double count = 0;
    double bytes = 0;
    double heldBytes = 0; ///< not freed yet

    AllocationFigures& operator+=(const AllocationFigures& other)
    {
        count += other.count;
        bytes += other.bytes;
        heldBytes += other.heldBytes;
        return *this;
    }
};

struct AllocatingStack {
    std::vector<CodeAddress> addresses; ///< innermost first, from the caller of `operator new`
    std::int64_t samples = 0;
    AllocationFigures figures;
};

/// Samples for as long as it lives. A process can have one at a time.
class AllocationSampler {
public:
    /// While one lives, what its thread allocates is not sampled.
    class Unsampled {
    public:
        Unsampled();
        ~Unsampled();
        Unsampled(const Unsampled&) = delete;
        Unsampled& operator=(const Unsampled&) = delete;
    };

    /// A sample is taken every `meanBytes`, at random, so that large allocations are sure to be seen and no pattern of
    /// small ones is favoured. With 0 every allocation is taken, and the figures are exact.
    static Result<std::unique_ptr<AllocationSampler>> start(std::size_t meanBytes);
    ~AllocationSampler();
    AllocationSampler(const AllocationSampler&) = delete;
    AllocationSampler& operator=(const AllocationSampler&) = delete;

    /// As they stand. Any thread may ask.
    [[nodiscard]] std::vector<AllocatingStack> stacks() const;

    struct Samples;

private:
    AllocationSampler();

    std::unique_ptr<Samples> m_samples;
};

} // namespace steading::stacks
