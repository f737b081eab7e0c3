// What the cards of homes, workplaces and people say of standing and skill.
#pragma once

#include "panels/town/card/card_text.h"

namespace steading {

/// Gives the card its subtitle and its lines. Its status becomes what holds the household back, and what would mend
/// that, unless something is wrong with the building itself.
void addHousehold(CardText& text, const protocol::BuildingCard& home, const protocol::Catalogue& catalogue);

/// For a workplace whose trade asks for a standing.
void addStandingAsked(CardText& text, const protocol::BuildingCard& workplace, const protocol::Catalogue& catalogue);

void addStandingAndSkill(CardText& text, const protocol::CitizenCard& citizen, const protocol::Catalogue& catalogue);

} // namespace steading
