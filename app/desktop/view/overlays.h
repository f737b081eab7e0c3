// Turns a frame's reports into what the renderer drapes over the land: the selection's route and reach, and the map
// overlay that the player chose.
#pragma once

#include "game/protocol/frame.h"
#include "game/protocol/reports/overlay.h"
#include "game/scene/viewer/overlay.h"
#include "panels/theme/theme.h"

namespace steading::desktop {

[[nodiscard]] scene::Colour sceneColour(theme::Role role, int alpha);

[[nodiscard]] QColor patchColour(protocol::MapOverlay kind, int value);

/// The selection, unless the inspector has followed a path to something else on the map.
[[nodiscard]] EntityRef outlinedIn(const protocol::Frame& frame, EntityRef selected);

[[nodiscard]] scene::Overlay overlayOf(const protocol::Frame& frame, EntityRef selected, protocol::MapOverlay kind);

/// Marks each cell, and joins them in order, from a ring to an arrow.
void markPath(scene::ToolMarks& marks, const std::vector<Cell>& cells);

} // namespace steading::desktop
