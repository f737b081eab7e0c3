// What an answer or a festival costs a town of a given size, and whether its stores can find that.
#pragma once

#include "game/world/world.h"

namespace steading {

/// An amount that is written for `nominalPeople`, for so many, to two figures. What is not nothing stays something.
int scaledFor(std::uint32_t people, int amount);
std::vector<Parcel> scaledFor(std::uint32_t people, std::vector<Parcel> parcels);

/// The stores, in an order that only the state decides.
std::vector<BuildingId> allStores(const World& world);

/// What the stores hold of each good that would do for the parcel, less what jobs have claimed.
std::vector<Goods> unclaimedFor(const World& world, const Parcel& parcel);
std::int64_t unclaimedTotalFor(const World& world, const Parcel& parcel);

/// The first that the stores cannot fill.
std::optional<Parcel> firstLacking(const World& world, const std::vector<Parcel>& parcels);

} // namespace steading
