// Counts heap allocations. A program that calls this also gets the counting `operator new`.
#pragma once

#include <cstddef>
#include <cstdint>

namespace steading::profile {

/// How often this thread has called `operator new`.
[[nodiscard]] std::uint64_t allocationCount();

/// Are called on whichever thread allocates or frees, and must not throw.
struct AllocationHooks {
    /// `returnAddress` lies in the function that called `operator new`.
    void (*allocated)(std::uintptr_t memory, std::size_t size, std::uintptr_t returnAddress);
    void (*freeing)(std::uintptr_t memory);
};

/// Null for none, which costs `new` and `delete` one test of a pointer each. Other threads may be in the old hooks
/// for a moment yet, so hooks must last as long as the program.
void setAllocationHooks(const AllocationHooks* hooks);

} // namespace steading::profile
