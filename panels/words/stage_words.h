// The stages of a great work, in plain, translated words.
#pragma once

#include "game/protocol/catalogue.h"

#include <QStringList>

namespace steading {

/// What it is, needs, takes and brings: a sentence or two for each.
[[nodiscard]] QStringList stageTexts(const protocol::StageInfo& stage, const protocol::Catalogue& catalogue);

} // namespace steading
