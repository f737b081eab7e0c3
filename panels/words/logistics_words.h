// Districts and cart routes in words.
#pragma once

#include "game/protocol/catalogue.h"
#include "game/protocol/reports/logistics/routes.h"

#include <QString>

#include <string_view>

namespace steading {

/// The player's name for it, as it was typed; or else its number.
[[nodiscard]] QString districtText(int number, std::string_view name);

/// "Barn, Millside".
[[nodiscard]] QString routeEndText(const protocol::RouteEnd& end, const protocol::Catalogue& catalogue);

/// Why no cart goes, and what would mend it. Empty for none.
[[nodiscard]] QString routeTroubleText(protocol::RouteTrouble trouble);

} // namespace steading
