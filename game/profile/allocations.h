// Counts heap allocations. A program that calls this also gets the counting `operator new`.
#pragma once

#include <cstdint>

namespace steading::profile {

/// How often this thread has called `operator new`.
[[nodiscard]] std::uint64_t allocationCount();

} // namespace steading::profile
