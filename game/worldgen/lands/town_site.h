// Where the founders stop.
#pragma once

#include "game/worldgen/lands/draft.h"

namespace steading {

/// A short walk from the haven's water and at its level, with as much dry, even land on the same bank as can be had.
Cell chooseTownSite(const LandDraft& draft, const WaterMap& waters);

/// Brings the table of levels down to the town's round it, but for a slope up to any water that stands higher.
void levelTownSite(WaterMap& waters, Cell centre);

} // namespace steading
