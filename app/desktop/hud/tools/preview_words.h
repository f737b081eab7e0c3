// What an order that is being previewed would give, and what stands in its way, in a player's words.
#pragma once

#include "game/protocol/hud_report.h"
#include "game/protocol/placing/order_preview.h"

#include <QStringList>

namespace steading::desktop {

[[nodiscard]] QStringList prospectTexts(const protocol::Prospect& prospect, const protocol::Catalogue& catalogue);

/// What must be cleared first, and whether it was moved aside.
[[nodiscard]] QStringList remarkTexts(const protocol::OrderPreview& preview);

/// A line for each thing that the player might not want: goods that the stores lack, and parts that are left out.
[[nodiscard]] QStringList warningTexts(const protocol::OrderPreview& preview, const protocol::Catalogue& catalogue,
                                       const protocol::HudReport& hud);

/// The kinds in a blueprint that this town's rules do not have. Empty if there are none.
[[nodiscard]] QString lackText(const protocol::OrderPreview& preview);

} // namespace steading::desktop
