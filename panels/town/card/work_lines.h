// A workplace's figures on its card: last year beside this, its place among its kind, and a target that stops it.
#pragma once

#include "panels/town/card/card_text.h"

namespace steading {

/// A met target becomes the card's status, unless something is wrong.
void addWork(CardText& text, const protocol::BuildingCard& building, const protocol::Catalogue& catalogue);

} // namespace steading
