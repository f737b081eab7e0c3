// Cutting a failing run down to the orders and the ticks that it takes to fail, and writing a run as a script.
#pragma once

#include "game/history/playback.h"
#include "game/reflect/query/condition.h"

namespace steading::analysis {

/// The failure is that `expected` does not hold or, without it, that an invariant is broken. Fails if the run never
/// does. `onTrial` is told how many orders are left.
/// What it gives fails at the start of its last tick, and no single order can be left out of it. After an
/// interrupt it gives the shortest run so far.
Result<history::Excerpt> shrink(history::Excerpt excerpt, const std::optional<reflect::Condition>& expected,
                                const std::function<void(std::size_t)>& onTrial = {});

/// The orders with waits between them, under a first line that gives the arguments of the start.
std::string scriptOf(const history::Excerpt& excerpt, std::string_view start);

/// What a script's first line begins with, to say how it is to be run.
constexpr std::string_view scriptStartLine = "# steading run ";

} // namespace steading::analysis
