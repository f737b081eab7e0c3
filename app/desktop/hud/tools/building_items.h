// What the build bar and its palette say of each kind of building.
#pragma once

#include "app/desktop/hud/tools/palette_button.h"
#include "game/protocol/hud_report.h"

#include <string_view>

namespace steading::desktop {

/// In the order in which they open, so that each keeps its place as the town grows.
[[nodiscard]] std::vector<BuildingKind> kindsIn(const std::string& group, const protocol::Catalogue& catalogue);

[[nodiscard]] std::string_view groupIcon(const std::string& group);

/// It is of the town's present rank, has been earned, and has not been placed.
[[nodiscard]] bool isNew(BuildingKind kind, const protocol::Catalogue& catalogue, const protocol::HudReport& hud);

[[nodiscard]] PaletteItem itemOf(BuildingKind kind, const protocol::Catalogue& catalogue,
                                 const protocol::HudReport& hud);

} // namespace steading::desktop
