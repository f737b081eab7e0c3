// Independent pieces of work on several threads, with results that do not depend on how many.
#pragma once

#include <cstddef>
#include <functional>
#include <type_traits>
#include <vector>

namespace steading {

/// Calls `work(i)` once for each i below `count`, on `threads` threads (0 means every core), the caller's among them.
/// The first exception is thrown again once all have stopped.
void parallelFor(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work);

/// The results of `make(i)`, in the order of i.
template <class Make>
auto parallelMap(std::size_t count, unsigned threads, const Make& make)
{
    using Made = std::invoke_result_t<Make, std::size_t>;
    static_assert(!std::is_same_v<Made, bool>, "threads cannot share a std::vector<bool>");
    std::vector<Made> results(count);
    parallelFor(count, threads, [&](std::size_t i) { results[i] = make(i); });
    return results;
}

} // namespace steading
