// The want of more beauty than nuisance round the home.
#include "game/world/town/surroundings.h"

namespace steading {
namespace {

bool isPleasantEnough(const World& world, BuildingId home, const WantRule& want)
{
    return surroundingsAt(world, heartOf(world.state.buildings[home])).balance() >= want.least;
}

} // namespace

void registerPleasantSurroundings(Registry& registry)
{
    registry.wants.add("surroundings", {.isMet = isPleasantEnough, .ofSurroundings = true});
}

} // namespace steading
