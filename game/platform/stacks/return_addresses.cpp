#include "game/platform/stacks/return_addresses.h"

#define UNW_LOCAL_ONLY
#include <libunwind.h>

#include <algorithm>
#include <array>
#include <atomic>

namespace steading {
namespace {

constexpr std::size_t mostSkipped = 8;

/// The first address is as the unwinder gives it, and the others are moved back from after their calls into them.
[[gnu::always_inline]] inline std::size_t unwindInto(std::span<CodeAddress> addresses, std::size_t skipped)
{
    static constinit thread_local std::atomic_flag unwinding;
    if (unwinding.test_and_set())
        return 0;
    std::array<void*, deepestStack + mostSkipped> found; // NOLINT: filling it would cost as much as the walk
    const auto wanted = static_cast<int>(std::min(addresses.size() + skipped, found.size()));
    const auto depth = static_cast<std::size_t>(std::max(unw_backtrace(found.data(), wanted), 0));
    unwinding.clear();
    for (std::size_t frame = skipped; frame < depth; ++frame)
        addresses[frame - skipped] = reinterpret_cast<CodeAddress>(found[frame]) - (frame > skipped ? 1 : 0);
    return depth - std::min(depth, skipped);
}

} // namespace

[[gnu::noinline]] std::size_t captureStack(std::span<CodeAddress> addresses, std::size_t skipped)
{
    const std::size_t depth = unwindInto(addresses, 1 + skipped);
    if (depth > 0)
        --addresses[0];
    return depth;
}

[[gnu::noinline]] std::size_t captureInterruptedStack(std::span<CodeAddress> addresses)
{
    // This function, the handler, and the kernel's way back from it.
    return unwindInto(addresses, 3);
}

} // namespace steading
