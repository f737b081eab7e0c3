// What a notice says when an order has been taken back or given again.
#pragma once

#include "game/protocol/catalogue.h"
#include "game/protocol/play.h"

#include <QString>

namespace steading::desktop {

[[nodiscard]] QString undoText(const protocol::UndoAnswer& answer, const protocol::Catalogue& catalogue);

} // namespace steading::desktop
