#include "game/base/system/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>

namespace steading {

void parallelFor(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work)
{
    std::atomic<std::size_t> next = 0;
    std::exception_ptr failure;
    std::once_flag failed;
    const auto drain = [&] {
        try {
            for (std::size_t i = next++; i < count; i = next++)
                work(i);
        } catch (...) {
            std::call_once(failed, [&] { failure = std::current_exception(); });
            next = count;
        }
    };

    const std::size_t wanted =
        std::min<std::size_t>(count, threads != 0 ? threads : std::thread::hardware_concurrency());
    std::vector<std::jthread> others;
    while (others.size() + 1 < wanted)
        others.emplace_back(drain);
    drain();
    others.clear();
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace steading
