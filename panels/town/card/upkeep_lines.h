// A building's wear on its card: how far it has gone, what it costs, and what mending waits for.
#pragma once

#include "panels/town/card/card_text.h"

namespace steading {

/// Mending that is held up becomes the card's status, unless something else is wrong.
void addUpkeep(CardText& text, const protocol::UpkeepCard& upkeep, const protocol::Catalogue& catalogue);

} // namespace steading
