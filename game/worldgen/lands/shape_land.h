// Makes ground of a draft. All dry land stands on the table of the waters' levels, so no water can spill.
#pragma once

#include "game/worldgen/lands/draft.h"

namespace steading {

Landscape shapeLand(const TerrainPlan& plan, LandDraft draft, unsigned threads);

} // namespace steading
