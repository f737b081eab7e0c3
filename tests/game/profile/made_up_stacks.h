// Stacks written as a few lines of text.
#pragma once

#include "game/profile/stacks/stacks.h"

namespace steading::profile {

/// Each line is a weight, the zones joined by "/" or else "-", and frames from the outermost, as in
/// "30 tick/routes run:10 search:20". A function is in game/NAME.cpp, or in a library if it has no line. A zone is on
/// line 1 of the file of the function with its name.
Stacks madeUpStacks(std::initializer_list<std::string> lines);

} // namespace steading::profile
