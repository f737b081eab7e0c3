// From the files of 0.1.0 to those of 0.2.0.
#pragma once

#include "game/reflect/encoding/stored_values.h"

namespace steading::migrations {

void toFormat2(reflect::StoredValues& root);

} // namespace steading::migrations
