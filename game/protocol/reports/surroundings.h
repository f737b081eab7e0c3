// What makes a home's surroundings what they are, and how much its household minds.
#pragma once

#include "game/orders/names.h"
#include "game/orders/senses.h"

#include <vector>

namespace steading::protocol {

/// What the buildings of one kind add together.
struct SurroundingsRow {
    BuildingKind kind;
    Sense sense = Sense::Beauty;
    int count = 0;
    int points = 0;
};

struct SurroundingsCard {
    int balance = 0; ///< Beauty less nuisance.
    int trees = 0;
    int water = 0;
    std::vector<SurroundingsRow> rows; ///< The strongest first.
    int happiness = 0;                 ///< That it adds for each who lives there.
    HouseStyleKind style;              ///< The home's own, if it has one.
    HouseStyleKind townStyle;
};

} // namespace steading::protocol
