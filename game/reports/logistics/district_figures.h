// Sums up the town district by district. It walks every building and everyone who has a home.
#pragma once

#include "game/protocol/reports/logistics/districts.h"
#include "game/world/world.h"

namespace steading::reports {

protocol::DistrictsReport districtFiguresOf(const World& world);

} // namespace steading::reports
