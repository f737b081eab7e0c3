// A hardship, the precautions against it and the story of how the town fared, in plain, translated words.
#pragma once

#include "game/protocol/catalogue.h"
#include "game/protocol/reports/hardship.h"

#include <QString>

namespace steading {

/// Beside its name: "in 7 months", "5 more months", or how it ended.
[[nodiscard]] QString timingText(const protocol::HardshipReport& hardship, Tick now);

/// Its omen or its onset, with the advice; or once it is over, how the town came through.
[[nodiscard]] QString tellingOf(const protocol::HardshipReport& hardship, const protocol::Catalogue& catalogue);

/// What a precaution's figures count: "Months of food".
[[nodiscard]] QString precautionText(const Precaution& precaution, const protocol::Catalogue& catalogue);

} // namespace steading
