// What a valley holds, in plain, translated words.
#pragma once

#include "game/protocol/reports/valley.h"
#include "panels/theme/theme.h"

#include <QStringList>

namespace steading {

/// Of a crop that gives this percentage of its usual yield.
[[nodiscard]] Tone suitabilityTone(int percent);
[[nodiscard]] QString suitabilityText(int percent);

/// Its kind, its minerals and its best crops, a sentence each. Nothing if all valleys are alike.
[[nodiscard]] QStringList valleyInBrief(const protocol::ValleyReport& valley);

} // namespace steading
