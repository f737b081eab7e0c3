// The lines that every script of one seed begins with, which the hunt itself runs too.
#pragma once

#include "game/analysis/hunt/hunt_plan.h"

namespace steading::analysis {

/// Refuses a plan whose finds could not be written as scripts.
Result<> checkPlan(const HuntPlan& plan);

protocol::StartOptions startOfSeed(const HuntPlan& plan, std::uint64_t seed);

/// The steps before the plan's own setup: the seed's luck, the checking and the steward.
std::string preludeOf(const HuntPlan& plan, std::uint64_t seed);

/// The start line, a comment that says what was found, the prelude and the setup.
std::string openingOf(const HuntPlan& plan, const SeedResult& find);

} // namespace steading::analysis
