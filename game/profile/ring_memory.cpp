#include "game/profile/ring_memory.h"

#include <sys/mman.h>

namespace steading::profile {
namespace {

constexpr std::size_t hugePage = std::size_t{2} << 20U;

/// Small requests stay small, so that a short recording costs little.
class HugePages : public std::pmr::memory_resource {
    static std::size_t alignmentFor(std::size_t bytes, std::size_t least)
    {
        return bytes >= hugePage ? hugePage : least;
    }

    void* do_allocate(std::size_t bytes, std::size_t alignment) override
    {
        void* memory = std::pmr::new_delete_resource()->allocate(bytes, alignmentFor(bytes, alignment));
        if (bytes >= hugePage) {
            ::madvise(memory, bytes / hugePage * hugePage, MADV_HUGEPAGE);
        }
        return memory;
    }

    void do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) override
    {
        std::pmr::new_delete_resource()->deallocate(memory, bytes, alignmentFor(bytes, alignment));
    }

    bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }
};

/// The pages are the first base, so that they outlive the pool.
struct Pages {
    HugePages pages;
};

struct RingMemory : Pages, std::pmr::unsynchronized_pool_resource {
    RingMemory() : unsynchronized_pool_resource({.max_blocks_per_chunk = 16'384}, &pages) {}
};

} // namespace

std::unique_ptr<std::pmr::memory_resource> makeRingMemory()
{
    return std::make_unique<RingMemory>();
}

} // namespace steading::profile
