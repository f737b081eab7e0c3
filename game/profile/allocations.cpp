#include "game/profile/allocations.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <new>

namespace {

using steading::profile::AllocationHooks;

std::uint64_t& allocations()
{
    static constinit thread_local std::uint64_t count = 0;
    return count;
}

std::atomic<const AllocationHooks*>& allocationHooks()
{
    static constinit std::atomic<const AllocationHooks*> hooks = nullptr;
    return hooks;
}

std::uintptr_t addressOf(const volatile void* pointer)
{
    return reinterpret_cast<std::uintptr_t>(pointer);
}

void noteAllocation(std::uintptr_t memory, std::size_t size, const void* returnAddress)
{
    ++allocations();
    if (const AllocationHooks* hooks = allocationHooks().load(std::memory_order_acquire)) [[unlikely]] {
        hooks->allocated(memory, size, addressOf(returnAddress));
    }
}

void noteFreeing(std::uintptr_t memory)
{
    if (const AllocationHooks* hooks = allocationHooks().load(std::memory_order_acquire)) [[unlikely]] {
        hooks->freeing(memory);
    }
}

} // namespace

std::uint64_t steading::profile::allocationCount()
{
    return allocations();
}

void steading::profile::setAllocationHooks(const AllocationHooks* hooks)
{
    allocationHooks().store(hooks, std::memory_order_release);
}

#ifdef STEADING_SANITIZED
// Sanitizers bring their own operators, which must not be mixed with ours, and call these instead.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" __attribute__((no_sanitize("thread"))) void __sanitizer_malloc_hook(const volatile void* memory,
                                                                               std::size_t size)
{
    noteAllocation(addressOf(memory), size, __builtin_return_address(0));
}

extern "C" __attribute__((no_sanitize("thread"))) void __sanitizer_free_hook(const volatile void* memory)
{
    noteFreeing(addressOf(memory));
}
// NOLINTEND(readability-identifier-naming)
#else
// The standard library's array and nothrow forms call these.
void* operator new(std::size_t size)
{
    void* memory = std::malloc(std::max<std::size_t>(size, 1));
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    noteAllocation(reinterpret_cast<std::uintptr_t>(memory), size, __builtin_return_address(0));
    return memory;
}

void operator delete(void* memory) noexcept
{
    noteFreeing(addressOf(memory));
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept
{
    noteFreeing(addressOf(memory));
    std::free(memory);
}
#endif
