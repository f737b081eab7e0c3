// Cutting a failing run down to the orders and the ticks that it takes to fail.
#pragma once

#include "game/analysis/shrinking/trial.h"

#include <limits>
#include <stop_token>

namespace steading::analysis {

struct Shrunk {
    history::Excerpt excerpt; ///< It fails at its end.
    Message failure;
    bool isLeast = false; ///< No single order can be left out of it.
};

struct ShrinkProgress {
    std::size_t ordersAtFirst = 0;
    std::size_t orders = 0;
    std::size_t trials = 0;
};

/// Called on the shrinking thread, every few milliseconds.
using OnShrinkProgress = std::function<void(const ShrinkProgress&)>;

/// The failure is that `expected` does not hold at some tick or, without it, that an invariant is broken. Fails if the
/// run never does. Once stopped, it gives the shortest run so far.
Result<Shrunk> shrink(history::Excerpt excerpt, const std::optional<conditions::Condition>& expected,
                      const play::Backdrop& backdrop = {}, const std::stop_token& stop = {},
                      const OnShrinkProgress& onProgress = {});

/// For any other kind of failure.
struct ShrinkMethod {
    std::function<std::optional<RunFailure>(const history::Excerpt&, const ShrinkProgress&)> trial;
    Ticks slack = 0; ///< As in `Checks`.
    std::size_t mostTrials = std::numeric_limits<std::size_t>::max();
};

/// Nothing if the run does not fail as it is.
std::optional<Shrunk> shrinkBy(history::Excerpt excerpt, const ShrinkMethod& method, const std::stop_token& stop);

} // namespace steading::analysis
