// The forecast's warnings in words.
#pragma once

#include "game/orders/event.h"
#include "game/protocol/catalogue.h"

#include <QString>

namespace steading::desktop {

/// What happens and when; to how many, and in which hardship, if the warning says.
[[nodiscard]] QString warningText(const Event& warning, const protocol::Catalogue& catalogue);

} // namespace steading::desktop
