// Matches a request with the goods that are nearest to it on foot, as far as more urgent requests leave any.
#pragma once

#include "game/sim/jobs/seeker.h"
#include "game/sim/matching/requests.h"

namespace steading {

struct Source {
    BuildingId building; ///< None if nothing within reach has the good.
    Ration ration;
};

/// Whether the boards offer a good anywhere near an area. It reads no more than their districts.
bool mayBeOffered(const World& world, GoodKind good, Importance importance, Area area);

/// Whether `findSource` would find one, at less cost, since it measures no walk and weighs no rival.
bool hasSource(const Seeker& seeker, const Request& request, int least = 1);

/// A store with at least so many to spare; failing that, a paused building or a less urgent site.
Source findSource(const Seeker& seeker, const Request& request, int least = 1);

/// The store nearest to the seeker with one of a good for their own use.
BuildingId findStoreWith(const Seeker& seeker, GoodKind good);

/// Begins carrying up to an armful from one building to another. Always true.
bool haul(const Seeker& seeker, BuildingId from, BuildingId to, Goods most);

/// Begins fetching some of what the seeker's own home or workplace asks for. Returns why not, if they cannot.
Reason fetchFor(const Seeker& seeker, const Request& request);

/// Begins serving a request or, if the goods are held for a more urgent one, that one.
bool deliver(const Seeker& seeker, const Request& request);

} // namespace steading
