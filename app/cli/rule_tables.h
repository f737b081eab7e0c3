// The rules as the tables that end docs/playing.md.
#pragma once

#include "game/rules/rules.h"

namespace steading::cli {

std::string markdownTables(const Rules& rules);

} // namespace steading::cli
