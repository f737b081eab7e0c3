// Stacks summed by function: what each cost, who called it, what it called, and on which of its lines.
#pragma once

#include "game/profile/stacks/stacks.h"

#include <optional>

namespace steading::profile {

/// A function that is in a stack several times counts once.
struct FunctionCost {
    std::uint32_t function = 0;
    double self = 0; ///< With nothing below it.
    double total = 0;
    std::int32_t line = 0; ///< Its costliest. For a caller or a callee, that of the costliest call, in the caller.
};

struct LineCost {
    std::int32_t line = 0;
    double self = 0;
    double total = 0;
};

/// By their own cost, and then by their total.
[[nodiscard]] std::vector<FunctionCost> functionCosts(const Stacks& stacks);

/// What passed through each call of a function, or each call that it made. Costliest first.
[[nodiscard]] std::vector<FunctionCost> callersOf(const Stacks& stacks, std::uint32_t function);
[[nodiscard]] std::vector<FunctionCost> calleesOf(const Stacks& stacks, std::uint32_t function);

/// Of every function in a file, by rising line.
[[nodiscard]] std::vector<LineCost> lineCosts(const Stacks& stacks, std::string_view file);

/// The function to look at first: in the costliest phase, the innermost of the game's own that holds half of the cost.
/// A function's own cost would name whichever small accessor it calls most. None if no stack reaches the game's code.
[[nodiscard]] std::optional<FunctionCost> likeliestCause(const Stacks& stacks);

/// Of the innermost zones. Costliest first.
[[nodiscard]] std::vector<std::string> phasesOf(const Stacks& stacks);

} // namespace steading::profile
