// Dilemmas and what comes of their answers, in plain, translated words that are made from the rules' data.
#pragma once

#include "game/protocol/reports/council.h"
#include "panels/words/lever_words.h"

namespace steading {

/// One of a dilemma's texts, with the names of its people and its neighbour put in.
[[nodiscard]] QString matterText(const std::string& english, const protocol::MatterInfo& matter,
                                 const protocol::Catalogue& catalogue);

/// "40 logs", or "300 food".
[[nodiscard]] QString parcelText(const protocol::ParcelInfo& parcel, const protocol::Catalogue& catalogue);

[[nodiscard]] std::vector<EffectLine> consequenceLines(const protocol::ConsequencesInfo& what,
                                                       const protocol::MatterInfo& matter,
                                                       const protocol::Catalogue& catalogue);

/// "3 months", "2 years", "18 months".
[[nodiscard]] QString spanText(int months);

} // namespace steading
