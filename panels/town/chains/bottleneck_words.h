// A bottleneck in plain, translated words: what it is, what it costs, and what would mend it.
#pragma once

#include "game/protocol/reports/chains.h"
#include "panels/theme/theme.h"

#include <QString>

#include <string_view>

namespace steading {

[[nodiscard]] Tone toneOf(const protocol::Bottleneck& fault);
[[nodiscard]] std::string_view iconOfBottleneck(Tone tone);

/// In two or three words, for a mark or a column.
[[nodiscard]] QString bottleneckLabel(const protocol::Bottleneck& fault);

/// In a few sentences, beginning with the inputs that are waited for on the way to it.
[[nodiscard]] QString bottleneckText(const protocol::Bottleneck& fault, const protocol::ChainsReport& report,
                                     const protocol::Catalogue& catalogue);

} // namespace steading
