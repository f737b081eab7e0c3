// What those who roam would bring in from the land in reach, in an average one of their first years. Others who work
// the same land take their share.
#pragma once

#include "game/reports/placing/working_year.h"

namespace steading::reports {

/// Long enough for what is standing now to run short, if it is going to.
constexpr int yearsForeseen = 3;

Output gatheredIn(const WorkingYear& year);
Output huntedIn(const WorkingYear& year);

} // namespace steading::reports
