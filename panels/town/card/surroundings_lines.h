// The lines of a card on beauty and nuisance: what a home looks out on, and what a building gives off.
#pragma once

#include "panels/town/card/card_text.h"

namespace steading {

void addSurroundings(CardText& text, const protocol::SurroundingsCard& surroundings,
                     const protocol::Catalogue& catalogue);
void addEmissions(CardText& text, const protocol::BuildingInfo& kind);

} // namespace steading
