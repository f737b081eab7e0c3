// A hint to the processor, for loops over rows that lie far apart. It never changes a result.
#pragma once

#include <cstddef>
#include <span>

namespace steading {

/// Starts bringing a run of values into the cache, without waiting for them.
template <class Value>
void prefetchAll(std::span<const Value> values)
{
    constexpr std::size_t cacheLine = 64;
    const std::span<const std::byte> bytes = std::as_bytes(values);
    for (std::size_t offset = 0; offset < bytes.size(); offset += cacheLine)
        __builtin_prefetch(&bytes[offset]);
    if (bytes.size() > alignof(Value))
        __builtin_prefetch(&bytes.back());
    // Without this, g++ finds that a function which only prefetches has no effect, and drops the calls to it.
    asm volatile("");
}

template <class Value>
void prefetch(const Value& value)
{
    prefetchAll(std::span<const Value>(&value, 1));
}

} // namespace steading
