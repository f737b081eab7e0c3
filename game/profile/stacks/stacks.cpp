#include "game/profile/stacks/stacks.h"

#include "game/profile/profile.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace steading::profile {

std::span<const StackFrame> framesInZone(const Stacks& stacks, std::span<const StackFrame> frames, std::int32_t zone)
{
    // That frame is in the zone's file, on the nearest line at or after the zone's.
    const StackZone& site = stacks.zones[static_cast<std::size_t>(zone)];
    const auto distance = [&](StackFrame frame) {
        const bool candidate = frame.line >= site.line && stacks.functions[frame.function].file == site.file;
        return candidate ? std::int64_t{frame.line} - site.line : INT64_MAX;
    };
    return {std::ranges::min_element(frames, {}, distance), frames.end()};
}

bool isConsistent(const Stacks& stacks)
{
    for (std::size_t index = 0; index < stacks.zones.size(); ++index) {
        if (const std::int32_t parent = stacks.zones[index].parent;
            parent < noZone || std::cmp_greater_equal(parent, index)) {
            return false;
        }
    }
    // Stacks may not share frames, so that a walk over them all is no longer than the file.
    std::uint64_t framesUsed = 0;
    const auto isSoundStack = [&](const CallStack& stack) {
        const bool follows = stack.firstFrame >= framesUsed;
        framesUsed = std::uint64_t{stack.firstFrame} + stack.frameCount;
        return follows && framesUsed <= stacks.frames.size() && stack.zone >= noZone &&
               std::cmp_less(stack.zone, stacks.zones.size()) && stack.weight >= 0;
    };
    const auto isSoundFrame = [&](StackFrame frame) { return frame.function < stacks.functions.size(); };
    return std::ranges::all_of(stacks.stacks, isSoundStack) && std::ranges::all_of(stacks.frames, isSoundFrame);
}

double totalWeight(const Stacks& stacks)
{
    return std::accumulate(stacks.stacks.begin(), stacks.stacks.end(), 0.0,
                           [](double sum, const CallStack& stack) { return sum + stack.weight; });
}

std::int64_t sampleCount(const Stacks& stacks)
{
    return std::accumulate(stacks.stacks.begin(), stacks.stacks.end(), std::int64_t{0},
                           [](std::int64_t sum, const CallStack& stack) { return sum + stack.samples; });
}

std::string_view phaseOf(const Stacks& stacks, const CallStack& stack)
{
    return stack.zone == noZone ? unaccountedPhase : stacks.zones[static_cast<std::size_t>(stack.zone)].name;
}

Stacks stacksInPhase(Stacks stacks, std::string_view phase)
{
    std::erase_if(stacks.stacks, [&](const CallStack& stack) { return phaseOf(stacks, stack) != phase; });
    return stacks;
}

} // namespace steading::profile
