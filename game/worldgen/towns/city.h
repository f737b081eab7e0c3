// A ready-made town of a thousand or more: boroughs of unlike districts, with roads and bridges that join every door.
// It is built on bare land, and the wilderness is grown round it afterwards.
#pragma once

#include "game/base/result.h"
#include "game/world/world.h"
#include "game/worldgen/towns/city_plan.h"

#include <functional>

namespace steading {

/// Fails if the land or the rules leave a borough no room for a single home, or if `onProgress` does, which is told
/// the percentage built.
Result<> buildCity(World& world, const CityPlan& plan, RandomStream& random,
                   const std::function<Result<>(int)>& onProgress);

} // namespace steading
