// The steward's suggestions in plain sentences: what to do, and why.
#pragma once

#include "game/protocol/catalogue.h"
#include "game/protocol/reports/advice.h"

#include <QString>

namespace steading::desktop {

[[nodiscard]] QString deedText(const protocol::AdviceRow& advice, const protocol::Catalogue& catalogue);
[[nodiscard]] QString motiveText(const protocol::AdviceRow& advice, const protocol::Catalogue& catalogue);

} // namespace steading::desktop
