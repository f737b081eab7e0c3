// A town's tale in translated sentences.
#pragma once

#include "game/protocol/goals.h"

#include <QString>

namespace steading::desktop {

[[nodiscard]] QString taleText(const protocol::TaleLine& line);

} // namespace steading::desktop
