#include "game/profile/ring_memory.h"

#include <vector>

namespace steading::profile {
namespace {

/// A base of its own, so that it outlives the pool.
struct Arena {
    std::vector<std::byte> bytes;
    std::pmr::monotonic_buffer_resource source{bytes.data(), bytes.size()};

    explicit Arena(std::size_t size) : bytes(size) {}
};

struct RingMemory : Arena, std::pmr::unsynchronized_pool_resource {
    explicit RingMemory(std::size_t size)
        : Arena(size), unsynchronized_pool_resource({.max_blocks_per_chunk = 512}, &source)
    {
    }
};

} // namespace

std::unique_ptr<std::pmr::memory_resource> makeRingMemory(std::size_t ringBytes)
{
    // The rest is for the ring's index, and for the iteration that is added before the oldest is dropped.
    return std::make_unique<RingMemory>(ringBytes + ringBytes / 10 + 1);
}

} // namespace steading::profile
