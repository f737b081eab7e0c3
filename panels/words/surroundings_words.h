// Beauty, smoke, stench, noise and the wind, as translated text.
#pragma once

#include "game/protocol/catalogue.h"

#include <QString>

namespace steading {

[[nodiscard]] QString senseText(Sense sense);
/// What causes it, and who minds.
[[nodiscard]] QString senseExplanation(Sense sense);
/// A sentence. `windward` is the step towards which it blows.
[[nodiscard]] QString windText(Cell windward);
/// A sentence for each thing that the kind gives off, or nothing.
[[nodiscard]] QString emissionsText(const protocol::BuildingInfo& building);
/// "+5", "−5" or "0".
[[nodiscard]] QString pointsText(int points);

} // namespace steading
