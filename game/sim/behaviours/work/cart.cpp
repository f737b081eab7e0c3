// Carting goods between stores. The work's task says what the cart holds, and how far it goes.
#include "game/sim/matching/cartage.h"

namespace steading {

void registerCart(Registry& registry)
{
    registry.work.add("cart", {.find = seekCartload});
}

} // namespace steading
