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

#ifdef STEADING_SANITIZED
// Sanitizers bring their own operators, which must not be mixed with ours, and call this instead.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" __attribute__((no_sanitize("thread"))) void __sanitizer_malloc_hook(const volatile void* /*memory*/,
                                                                               std::size_t /*size*/)
{
    ++allocations();
}
#else
// The standard library's array and nothrow forms call these.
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
