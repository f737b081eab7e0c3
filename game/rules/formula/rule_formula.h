// The condition language as the simulation may use it: over figures, and the fields that the registry lists for each
// table. A save carries its rules, so they must not name paths, which change with `State` from release to release.
#pragma once

#include "game/rules/formula/syntax.h"
#include "game/rules/tables/conditions.h"

namespace steading {

/// It may rely on the keys of the rules' tables, and on nothing else in them.
Result<std::shared_ptr<const WrittenFigure>> compileForRules(std::string_view text, formula::Form form,
                                                             const Rules& rules);

} // namespace steading
