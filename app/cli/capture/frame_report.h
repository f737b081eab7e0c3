// What a frame drew, as capture and bench print it.
#pragma once

#include "game/play/summary.h"
#include "game/scene/draw_settings.h"
#include "game/scene/frame_stats.h"

namespace steading::cli {

/// Adds `passes` and `uploaded_bytes`.
void addFrameJson(play::Json& json, const scene::FrameStats& stats);

/// The same as a table.
[[nodiscard]] std::string frameText(const scene::FrameStats& stats);

/// Adds `draws`, `legend` and `overdraw`, as far as the settings asked for them.
void addInspectionJson(play::Json& json, const scene::FrameStats& stats, const scene::DrawSettings& settings);

[[nodiscard]] std::string inspectionText(const scene::FrameStats& stats, const scene::DrawSettings& settings);

} // namespace steading::cli
