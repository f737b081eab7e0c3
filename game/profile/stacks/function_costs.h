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

/// The function to look at first: of the game's own, the one that costs most with the library code that it calls
/// directly. `self` is that cost. None if no stack reaches the game's code.
[[nodiscard]] std::optional<FunctionCost> costliestOwnFunction(const Stacks& stacks);

} // namespace steading::profile
