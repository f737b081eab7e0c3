// The groups of the build bar that hold tools, and not buildings.
#pragma once

#include "app/desktop/hud/tools/palette_button.h"

#include <string_view>

namespace steading::desktop {

struct ToolGroup {
    std::string key;
    std::string_view icon;
    QString name;
    std::vector<PaletteItem> items;
};

[[nodiscard]] std::vector<ToolGroup> toolGroups(const protocol::Catalogue& catalogue);

} // namespace steading::desktop
