// What a great work's card has besides any other site's: its stages, and what the next one waits for.
#pragma once

#include "panels/town/card/card_text.h"

namespace steading {

/// The stages that stand, and the present one. The lines of its materials belong after these.
[[nodiscard]] std::vector<CardLine> stagesSoFar(const protocol::BuildingCard& site,
                                                const protocol::Catalogue& catalogue);

[[nodiscard]] std::vector<CardLine> stagesToCome(const protocol::BuildingCard& site,
                                                 const protocol::Catalogue& catalogue);

} // namespace steading
