// Beauty and nuisance on the map: which overlay goes with placing a building, and how far what it gives off would go.
#pragma once

#include "game/protocol/catalogue.h"
#include "game/protocol/frame.h"
#include "game/protocol/reports/overlay.h"
#include "game/scene/viewer/overlay.h"

#include <optional>

namespace steading::desktop {

/// Nothing for an overlay that shows something else.
[[nodiscard]] std::optional<steading::Sense> senseOf(protocol::MapOverlay overlay);

/// That of the strongest thing that it gives off. It is `None` for a kind that gives off too little to site it by.
[[nodiscard]] protocol::MapOverlay overlayForPlacing(const protocol::BuildingInfo& building);

/// Outlines where each thing that a building at `middle` gives off would end.
void addReaches(scene::Overlay& overlay, const protocol::BuildingInfo& building, glm::vec2 middle,
                const protocol::Frame& frame);

} // namespace steading::desktop
