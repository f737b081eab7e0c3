// One district's figures, as the lines of a card.
#pragma once

#include "game/protocol/reports/logistics/districts.h"
#include "panels/town/card/card_text.h"

namespace steading {

[[nodiscard]] std::vector<CardLine> districtLines(const protocol::DistrictFigures& district,
                                                  const protocol::Catalogue& catalogue);

} // namespace steading
