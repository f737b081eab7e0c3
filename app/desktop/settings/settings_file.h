// Looks after the settings file itself. Qt reads what it can of a damaged one, and drops the rest at the next change.
#pragma once

#include <QStringList>

namespace steading::desktop {

/// Copies a damaged file aside. Call it before any setting is read, since Qt notices damage only once.
void keepDamagedSettings();

/// What the player should be told: that the file was damaged, once, or that it cannot be written.
[[nodiscard]] QStringList takeSettingsTroubles();

} // namespace steading::desktop
