// Why someone is idle or a building stands still, in the few words that a list has room for.
#pragma once

#include "game/protocol/reports/card.h"

#include <QString>

namespace steading {

/// `reasonText` has the whole of it, with the remedy. No reason gives "Between jobs".
[[nodiscard]] QString causeLabel(protocol::Cause cause, const protocol::Catalogue& catalogue);

} // namespace steading
