// Memory for the ring of zones, all touched at the start. Otherwise the ring would fault in new pages until it was
// full, which costs the recorded threads half as much again as all the rest of the profiler.
#pragma once

#include <cstddef>
#include <memory>
#include <memory_resource>

namespace steading::profile {

/// For one thread at a time.
std::unique_ptr<std::pmr::memory_resource> makeRingMemory(std::size_t ringBytes);

} // namespace steading::profile
