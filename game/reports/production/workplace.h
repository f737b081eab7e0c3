// What one workplace has lately made and lacked. It notes only one reason for a wait, that of the first recipe that it
// tried, so what each of its products lacks is worked out here, from its recipes and the stores round it.
#pragma once

#include "game/world/world.h"

#include <vector>

namespace steading::reports {

struct Workplace {
    BuildingId id;
    const WorkLog* log = nullptr; ///< In the world that was surveyed.
};

/// Whether it is time lost for want of an input.
inline bool isForInput(const LostTime& lost)
{
    return lost.good && (lost.reason == Reason::NoMaterials || lost.reason == Reason::Reserved);
}

/// For any input.
std::int64_t looksWaitingForInputs(const TimeSheet& sheet);

/// Whether it has stood for long enough to be judged by how its time goes. At first everyone is on the way to it.
bool isEstablished(const World& world, const Workplace& workplace);

/// This year and last together.
std::int64_t recentCount(const World& world, const Workplace& workplace, WorkSide side, GoodKind good);

/// Those by which it may make a good, as it is set.
std::vector<const RecipeRule*> recipesFor(const World& world, const Workplace& workplace, GoodKind product);

/// None if any of its recipes for the product is supplied; otherwise the missing input that it has used most. Without
/// such recipes, or a product, it is what the workplace has waited longest for and still lacks.
GoodKind missingInputOf(const World& world, const Workplace& workplace, GoodKind product);

} // namespace steading::reports
