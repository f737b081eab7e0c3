// Who makes each good, how their time has gone lately, and how badly the town wants more. It is one walk over the
// buildings, on which the search for bottlenecks rests.
#pragma once

#include "game/protocol/reports/chains.h"
#include "game/reports/production/workplace.h"
#include "game/world/world.h"

#include <vector>

namespace steading::reports {

struct GoodSurvey {
    std::vector<Workplace> makers; ///< In use, and set to make it or free to.
    BuildingId otherwiseSet;       ///< One that could make it, and is set to something else.
    TimeSheet lately;              ///< Of the makers together.
    protocol::Harm demand = protocol::Harm::None;
    BuildingId waiting;   ///< A workshop, a site or a home that lacks it, even if that does no harm.
    bool starved = false; ///< Its makers wait for an input, and the town's stock of it is not ample.
};

/// By good.
std::vector<GoodSurvey> surveyGoods(const World& world);

/// Whether the stores have no more than a quarter of its target.
bool isScarce(const World& world, GoodKind good);

/// Whether it would last a year with no more made, unless a target far above the stock says that more is wanted.
bool isAmple(const World& world, GoodKind good);

/// Looks as a percentage of the time that could have gone on work, which leaves out meals, warmth and sickness.
int percentOfWorkingTime(const TimeSheet& sheet, std::int64_t looks);

} // namespace steading::reports
