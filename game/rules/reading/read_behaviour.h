// Reads the tables of behaviour: tasks, services, needs, work, options and priorities. For the rules' parser only.
#pragma once

#include "game/rules/section.h"

namespace steading {

/// After the goods. It also declares the columns of the needs, and those of `[columns]`.
void readBehaviour(RuleSection& root, Rules& rules);

} // namespace steading
