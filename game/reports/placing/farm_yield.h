// What a field, an orchard or a pasture would give in a year of usual weather, on the soil as it is now.
#pragma once

#include "game/reports/placing/working_year.h"

namespace steading::reports {

Output harvestOf(const WorkingYear& year, const CropRule& crop);

/// Once the herd fills the pasture.
Output produceOf(const WorkingYear& year, const LivestockRule& livestock);

} // namespace steading::reports
