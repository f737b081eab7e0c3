// The ledger of a town: each trade and good of the rules.
#pragma once

#include "game/protocol/reports/ledger.h"

namespace steading {
struct World;
}

namespace steading::reports {

[[nodiscard]] protocol::Ledger ledgerOf(const World& world);

} // namespace steading::reports
