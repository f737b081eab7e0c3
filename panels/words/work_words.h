// The figures of production in plain, translated words: time, flows, and how long a stock lasts.
#pragma once

#include "game/protocol/reports/work.h"

#include <QString>

namespace steading {

/// "Working", or for lost time its reason: "Waiting for flour".
[[nodiscard]] QString timeUseText(const protocol::TimeShare& share, const protocol::Catalogue& catalogue);
/// A line for each share: "12%  Walking to the work".
[[nodiscard]] QString timeSharesText(const protocol::TimeShares& shares, const protocol::Catalogue& catalogue);

/// The kind of workplace, or "Eaten", "Sold" and the like.
[[nodiscard]] QString flowText(FlowKey key, const protocol::Catalogue& catalogue);

/// "3 weeks", "5 months" or "2 years", rounded down.
[[nodiscard]] QString timeLeftText(Ticks time);

} // namespace steading
