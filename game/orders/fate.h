// What an answer to a dilemma can do to a person, which the rules say and the interface words.
#pragma once

#include "game/base/describe.h"

namespace steading {

STEADING_ENUM(Fate, None,
              Leaves,           // alone
              LeavesWithFamily, // with all who share their home
              FallsIll,
              Grieves, // as for a death
              IsSchooled);

} // namespace steading
