// Cells and keys that both lists use.
#pragma once

#include "game/protocol/reports/card.h"
#include "panels/models/row_model.h"
#include "panels/words/status_words.h"
#include "panels/words/words.h"

namespace steading {

/// Zero for none.
template <class KindOfThing>
[[nodiscard]] std::uint32_t listKeyOf(KindOfThing kind)
{
    return kind ? static_cast<std::uint32_t>(kind.index()) + 1 : 0;
}

[[nodiscard]] inline std::uint32_t listKeyOf(protocol::Cause cause)
{
    return listKeyOf(cause.good) * static_cast<std::uint32_t>(enumSize<Reason>) +
           static_cast<std::uint32_t>(cause.reason);
}

[[nodiscard]] inline TableCell causeCell(protocol::Cause cause, const protocol::Catalogue& catalogue)
{
    return {.text = causeLabel(cause, catalogue),
            .role = theme::roleOf(toneOf(cause.reason)),
            .explanation = reasonText(cause.reason, catalogue[cause.good])};
}

} // namespace steading
