// Call stacks with names and lines, as plain values: the samples of a moment that was run again, or of allocations.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace steading::profile {

struct Function {
    std::string name; ///< Without its parameters, or the game's namespace.
    /// Relative to the source's root. For code from elsewhere it is the name of the program or library, in <>.
    std::string file;

    [[nodiscard]] bool isOurs() const { return !file.empty() && file.front() != '<'; }
    auto operator<=>(const Function&) const = default;
};

struct StackFrame {
    std::uint32_t function = 0; ///< An index into Stacks::functions.
    std::int32_t line = 0;      ///< That was running, or calling the next frame. 0 if it is not known.

    auto operator<=>(const StackFrame&) const = default;
};

inline constexpr std::int32_t noZone = -1;

/// A zone, as it was reached through the zones round it.
struct StackZone {
    std::string name;
    std::string file;
    std::int32_t line = 0;
    std::int32_t parent = noZone; ///< An earlier one.

    auto operator<=>(const StackZone&) const = default;
};

struct CallStack {
    std::uint32_t firstFrame = 0; ///< In Stacks::frames, outermost first.
    std::uint32_t frameCount = 0;
    std::int32_t zone = noZone; ///< The innermost that was open.
    std::int32_t samples = 0;
    double weight = 0; ///< What its samples stand for: microseconds, or bytes.

    bool operator==(const CallStack&) const = default;
};

struct Stacks {
    std::vector<Function> functions;
    std::vector<StackZone> zones;
    std::vector<StackFrame> frames;
    std::vector<CallStack> stacks;

    [[nodiscard]] std::span<const StackFrame> framesOf(const CallStack& stack) const
    {
        return std::span(frames).subspan(stack.firstFrame, stack.frameCount);
    }

    bool operator==(const Stacks&) const = default;
};

/// The frames from the one that opened a zone inwards, or all of them if it is not among them.
[[nodiscard]] std::span<const StackFrame> framesInZone(const Stacks& stacks, std::span<const StackFrame> frames,
                                                       std::int32_t zone);

/// Whether every index leads somewhere, as it may not in a damaged file.
[[nodiscard]] bool isConsistent(const Stacks& stacks);

[[nodiscard]] double totalWeight(const Stacks& stacks);
[[nodiscard]] std::int64_t sampleCount(const Stacks& stacks);

/// The name of its innermost zone.
[[nodiscard]] std::string_view phaseOf(const Stacks& stacks, const CallStack& stack);

/// Only the stacks whose innermost zone has this name: the functions of one phase. Indexes stay as they were.
[[nodiscard]] Stacks stacksInPhase(Stacks stacks, std::string_view phase);

} // namespace steading::profile
