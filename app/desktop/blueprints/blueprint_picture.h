// A blueprint drawn from above, to know it by.
#pragma once

#include "game/protocol/placing/blueprint.h"

#include <QPixmap>

namespace steading::desktop {

/// `side` is in the device's pixels.
[[nodiscard]] QPixmap pictureOf(const protocol::Blueprint& blueprint, int side);

} // namespace steading::desktop
