// Memory for a profile to grow into, all touched at the start. Otherwise the profile would fault in new pages until it
// was full, which costs the recorded threads half as much again as all the rest of the profiler.
#pragma once

#include <cstddef>
#include <memory>
#include <memory_resource>

namespace steading::profile {

/// For deques, and for one thread at a time. Past `bytes` it takes more from the heap.
std::unique_ptr<std::pmr::memory_resource> makeTouchedMemory(std::size_t bytes);

} // namespace steading::profile
