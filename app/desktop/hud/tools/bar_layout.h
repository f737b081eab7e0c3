// Arranges the build bar's buttons in the width that it is given, so that they keep their names.
#pragma once

#include <QSize>

#include <vector>

class QToolButton;

namespace steading::desktop {

/// In one row with the names under the icons, and the switches stacked at its end; or else in up to four rows with
/// the names beside them. Only where that would take more rows do the names go. Gives the size of the whole.
QSize arrangeBar(const std::vector<QToolButton*>& groups, const std::vector<QToolButton*>& switches, int room);

[[nodiscard]] bool barKeepsNames(const std::vector<QToolButton*>& groups, const std::vector<QToolButton*>& switches,
                                 int room);

} // namespace steading::desktop
