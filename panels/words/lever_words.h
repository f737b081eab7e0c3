// What levers do, in plain, translated words.
#pragma once

#include "game/orders/levers.h"
#include "game/protocol/catalogue.h"
#include "panels/theme/theme.h"

#include <QString>

#include <vector>

namespace steading {

/// One thing that happens, and whether the town would welcome it.
struct EffectLine {
    QString text; ///< With no full stop: "Harvests are 20% larger".
    Tone tone = Tone::Plain;
};

/// One for each lever that is moved; the gains come before the prices.
[[nodiscard]] std::vector<EffectLine> leverLines(const Levers& levers, const protocol::Catalogue& catalogue);

/// The same as sentences in one paragraph, for a tooltip.
[[nodiscard]] QString leversText(const Levers& levers, const protocol::Catalogue& catalogue);

} // namespace steading
