// Reads budgets and profiles from the disk. It is apart from game/profile, because the simulation uses that
// and must not depend on game/platform. Errors name the file and the cause.
#pragma once

#include "game/base/result.h"
#include "game/profile/analysis/budget.h"
#include "game/profile/profile.h"

#include <string>

namespace steading::profile {

Result<Budget> readBudget(const std::string& path);

Result<Profile> readProfileFile(const std::string& path);

} // namespace steading::profile
