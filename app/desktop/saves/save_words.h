// What the window calls a save, and says about it.
#pragma once

#include "game/protocol/files.h"

#include <QString>

namespace steading::desktop {

/// The name of its file. Those of quick saves and autosaves are for the program's sake, so they go by their town.
[[nodiscard]] QString saveName(const protocol::SavedGame& save);

/// "Quick save", "Autosave", or the name that the player gave it.
[[nodiscard]] QString saveHeading(const protocol::SavedGame& save);

/// The date in the game, the people, and when it was saved; or why it cannot be read.
[[nodiscard]] QString saveSummary(const protocol::SavedGame& save);

/// The question, and under it which town and which moment it is about.
[[nodiscard]] QString questionWithSave(const QString& question, const protocol::SavedGame& save);

[[nodiscard]] QString savedAtText(const protocol::SavedGame& save);

} // namespace steading::desktop
