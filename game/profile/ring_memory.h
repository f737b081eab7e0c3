// Memory for the ring of zones. Until the ring is full it keeps touching new pages, and with small ones their faults
// cost half as much again as all the rest of the profiler, so it asks for huge pages.
#pragma once

#include <memory>
#include <memory_resource>

namespace steading::profile {

/// For one thread at a time.
std::unique_ptr<std::pmr::memory_resource> makeRingMemory();

} // namespace steading::profile
