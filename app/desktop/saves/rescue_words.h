// What the player is told after the game has met an error: what it was, and where their town is.
#pragma once

#include "game/protocol/files.h"

#include <QString>

namespace steading::desktop {

[[nodiscard]] QString rescueText(const protocol::Rescued& rescued);

} // namespace steading::desktop
