// What a frame drew, as capture and bench print it.
#pragma once

#include "game/play/summary.h"
#include "game/scene/frame_stats.h"

namespace steading::cli {

/// Adds `passes` and `uploaded_bytes`.
void addFrameJson(play::Json& json, const scene::FrameStats& stats);

/// The same as a table.
[[nodiscard]] std::string frameText(const scene::FrameStats& stats);

} // namespace steading::cli
