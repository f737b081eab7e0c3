// The part of the step to format 2 that gives buildings, and the orders that place them, an angle in place of a facing.
#pragma once

#include "game/reflect/encoding/stored_values.h"

namespace steading::migrations {

void turnBuildings(reflect::StoredValues& root);

} // namespace steading::migrations
