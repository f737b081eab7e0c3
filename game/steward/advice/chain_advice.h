// What a town that can feed itself builds next: the services that its households want, and the workshops of its chains.
#pragma once

#include "game/orders/motive.h"
#include "game/steward/economy.h"

namespace steading::advice {

struct WantedBuilding {
    BuildingKind kind;
    Motive motive = Motive::Growth;
    int figure = 0;
    std::optional<Circle> within{}; ///< Where it must stand to do any good.
};

/// Whether the town has what a site would need, or is making it.
bool canSupplySite(const World& world, const BuildingRule& rule);

/// A town that runs far ahead of its rank in numbers has more mouths than its trades can raise or its stores insure.
bool hasRoomToGrow(const World& world);

/// Each for a home that lacks it.
std::vector<WantedBuilding> wantedServices(const World& world);

/// A town that has grown up to its fields moves one further out, between harvest and sowing, to make room for a
/// service.
std::optional<orders::Demolish> fieldInTheWayOf(const World& world, Circle near);

/// For what the town needs and is short of, the shortest first.
std::vector<WantedBuilding> wantedMakers(const World& world, const Economy& economy);

/// Those of which it has none, and for which it has the inputs.
std::vector<WantedBuilding> untriedWorkshops(const World& world, const Economy& economy);

/// A workshop that is at full stretch gets more posts before the town builds another.
std::vector<Command> onPosts(const World& world, const Economy& economy);

} // namespace steading::advice
