// What happens between the town and its neighbours, as translated text.
#pragma once

#include "game/orders/event.h"
#include "game/protocol/catalogue.h"

#include <QString>

namespace steading {

/// For the events of a neighbour, and the arrival of its merchant.
[[nodiscard]] QString regionEventText(const Event& event, const protocol::Catalogue& catalogue);

} // namespace steading
