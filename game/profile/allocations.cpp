#include "game/profile/allocations.h"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

std::uint64_t& allocations()
{
    static constinit thread_local std::uint64_t count = 0;
    return count;
}

} // namespace

std::uint64_t steading::profile::allocationCount()
{
    return allocations();
}

// The standard library's array and nothrow forms call these. Sanitizers bring their own, which
// must not be mixed with ours, so nothing is counted under them.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
void* operator new(std::size_t size)
{
    ++allocations();
    void* memory = std::malloc(std::max<std::size_t>(size, 1));
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    return memory;
}

void operator delete(void* memory) noexcept
{
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept
{
    std::free(memory);
}
#endif
