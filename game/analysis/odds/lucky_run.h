// One run of those that odds are counted over.
#pragma once

#include "game/play/game.h"

#include <functional>

namespace steading::analysis {

/// Where such runs begin.
struct OddsStart {
    std::shared_ptr<const Rules> rules;
    State state;
    history::Position position;
};

struct LuckyRun {
    std::uint32_t number = 0; ///< The same start and number always have the same luck.
    Ticks within = 0;
    bool steward = false;
    std::function<bool(const play::Game&)> hasCome; ///< Asked at the start, and after each tick.
    std::function<bool()> goesOn;                   ///< Asked every so many ticks.
};

/// Nothing if it was given up.
std::optional<bool> comesToPass(const OddsStart& start, const play::Backdrop& backdrop, const LuckyRun& run);

} // namespace steading::analysis
