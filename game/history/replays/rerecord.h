// Making a new history of old orders, as this build plays them, to cut a range out.
#pragma once

#include "game/history/history.h"

namespace steading::history {

/// A history that begins where the excerpt does, holds its orders up to its end, and has been played to there. Orders
/// that are refused are kept and marked. It holds only the keyframes that last. Fails if it is stopped.
Result<History> rerecord(const Excerpt& excerpt, std::string origin = {}, const std::stop_token& stop = {},
                         const std::function<void(Tick reached)>& onProgress = {});

struct ClipRange {
    Tick from;
    Tick playhead;
    Tick to;
};

/// A small replay of a range of an excerpt. Fails if it is stopped.
Result<GameFile> clip(const Excerpt& excerpt, ClipRange ticks, const std::stop_token& stop = {});

} // namespace steading::history
