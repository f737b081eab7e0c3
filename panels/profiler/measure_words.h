// What the docks call a phase, a counter or a whole iteration, and how they name it in a row.
#pragma once

#include "game/profile/analysis/measure.h"

#include <QColor>
#include <QString>

namespace steading {

[[nodiscard]] QString measureText(const profile::Measure& measure);
[[nodiscard]] QColor measureColour(const profile::Measure& measure);
/// As a time or as a count.
[[nodiscard]] QString valueText(const profile::Measure& measure, double value);

/// A row's id, and back. An empty id stands for the whole iteration.
[[nodiscard]] QString measureId(const profile::Measure& measure);
[[nodiscard]] profile::Measure measureOf(const QString& id);

} // namespace steading
