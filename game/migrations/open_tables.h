// The part of the step to format 2 that follows behaviour into the rules: wider kinds, tasks and climates as kinds, one
// target for a job, and the parts of buildings and citizens in tables of their own.
#pragma once

#include "game/reflect/encoding/stored_values.h"

namespace steading::migrations {

void openTables(reflect::StoredValues& root);

} // namespace steading::migrations
