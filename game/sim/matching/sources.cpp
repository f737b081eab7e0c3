#include "game/sim/matching/sources.h"

#include "game/world/logistics/store_limits.h"
#include "game/world/stores.h"

namespace steading {
namespace {

/// Two markets would otherwise carry the same goods to and fro for ever.
bool takesFromMarkets(const World& world, const Request& request)
{
    const Building* building = world.state.buildings.find(request.building);
    return !building || !building->inUse() || !isKeptStocked((*world.rules)[building->kind]);
}

/// The offers that one request may take up.
class Offers {
public:
    Offers(const World& world, const Request& request, int least)
        : m_world(world), m_request(request), m_least(least), m_fromMarkets(takesFromMarkets(world, request))
    {
    }

    template <class Visit>
    void forEachOfStores(const Visit& visit) const
    {
        visit(on(Board::InStores));
        if (m_fromMarkets)
            visit(on(Board::AtMarkets));
    }

    template <class Visit>
    void forEachOfOthers(const Visit& visit) const
    {
        if (m_request.importance >= Importance::Usual)
            visit(on(Board::Halted));
        if (m_request.importance >= Importance::Urgent)
            visit(on(Board::AtSites));
    }

    bool givesUp(BuildingId id) const
    {
        const Building& holder = m_world.state.buildings[id];
        const BuildingRule& rule = (*m_world.rules)[holder.kind];
        const bool willing = servesAsStore(rule, holder)
                                 ? m_fromMarkets || !isKeptStocked(rule)
                                 : holder.paused || importanceOf(holder.priority) < m_request.importance;
        return willing && id != m_request.building && spareOf(id) >= m_least;
    }

    /// A store's least is there to be used, but not to stock a market or a dock.
    int spareOf(BuildingId id) const
    {
        const GoodKind good = m_request.goods.good;
        return spareIn(m_world, id, good) - (m_fromMarkets ? 0 : limitOf(m_world, id, good).least);
    }

private:
    const PlaceIndex<Building>& on(Board board) const { return boardOf(m_world, board)[m_request.goods.good]; }

    const World& m_world;
    const Request& m_request;
    int m_least;
    bool m_fromMarkets;
};

BuildingId nearestOffer(const Seeker& seeker, const Offers& offers, Cell place, GoodKind good)
{
    return seeker.search(
        {BuildingRole::Store, place, seeker.limits(seeker.reach), good},
        [&](const auto& visit) { offers.forEachOfStores(visit); }, [&](BuildingId id) { return offers.givesUp(id); });
}

/// The piles that a vital request may have, when no building offers the good.
const PlaceIndex<Feature>* pilesFor(const World& world, GoodKind good, Importance importance)
{
    return importance == Importance::Vital ? &world.derived.piles[good] : nullptr;
}

/// Whoever has picked it up takes it to where it is most needed.
bool fetchPile(const Seeker& seeker, const Request& request)
{
    const PlaceIndex<Feature>* piles = pilesFor(seeker.world, request.goods.good, request.importance);
    const FeatureId pile =
        piles && !seeker.citizen.load.good
            ? nearestOnFoot(seeker.world, *piles, request.place, seeker.limits(seeker.reach, Spacing::Dense), everyOne)
            : FeatureId{};
    return pile && seeker.workOn(pile, seeker.rules.task.clear);
}

} // namespace

bool mayBeOffered(const World& world, GoodKind good, Importance importance, Area area)
{
    const Request request{.goods = {good}, .importance = importance};
    const PlaceIndex<Feature>* piles = pilesFor(world, good, importance);
    bool offered = piles && piles->mayHaveIn(area);
    const auto look = [&](const PlaceIndex<Building>& index) { offered = offered || index.mayHaveIn(area); };
    const Offers offers(world, request, 1);
    offers.forEachOfStores(look);
    offers.forEachOfOthers(look);
    return offered;
}

bool hasSource(const Seeker& seeker, const Request& request, int least)
{
    const Offers offers(seeker.world, request, least);
    bool found = false;
    const auto look = [&](const PlaceIndex<Building>& index) {
        found = found || seeker.anyInReach(index, request.place, [&](BuildingId id) { return offers.givesUp(id); });
    };
    offers.forEachOfStores(look);
    offers.forEachOfOthers(look);
    const PlaceIndex<Feature>* piles = pilesFor(seeker.world, request.goods.good, request.importance);
    return found || (piles && seeker.anyInReach(*piles, request.place, everyOne));
}

Source findSource(const Seeker& seeker, const Request& request, int least)
{
    const World& world = seeker.world;
    const Offers offers(world, request, least);
    if (const BuildingId store = nearestOffer(seeker, offers, request.place, request.goods.good)) {
        Ration ration = rationAt(world, world.state.buildings[store].door, 0, request);
        ration.amount = std::min(ration.amount, offers.spareOf(store));
        return {store, ration};
    }

    const auto givesUp = [&](BuildingId id) { return offers.givesUp(id); };
    const BuildingId other =
        WalkSearch(world, request.place, seeker.limits(seeker.reach)).among<Building>([&](const auto& visit) {
            offers.forEachOfOthers([&](const PlaceIndex<Building>& index) { visit(index, givesUp); });
        });
    if (!other)
        return {};
    return {other,
            rationAt(world, world.state.buildings[other].door, available(world, other, request.goods.good), request)};
}

BuildingId findStoreWith(const Seeker& seeker, GoodKind good)
{
    const Request request{.place = seeker.citizen.cell, .goods = {good, 1}};
    return nearestOffer(seeker, Offers(seeker.world, request, 1), request.place, good);
}

bool haul(const Seeker& seeker, BuildingId from, BuildingId to, Goods most)
{
    const Goods load{most.good, std::min({most.amount, mostCarried(seeker.rules, seeker.citizen, most.good),
                                          spareIn(seeker.world, from, most.good)})};
    seeker.begin(seeker.rules.task.haul).source = from;
    seeker.claimGoods(from, load);
    seeker.claimRoom(to, load);
    return true;
}

Reason fetchFor(const Seeker& seeker, const Request& request)
{
    const Source source = findSource(seeker, request);
    if (!source.building)
        return fetchPile(seeker, request) ? Reason::None : Reason::NoMaterials;
    if (source.ration.amount == 0)
        return Reason::Reserved;
    haul(seeker, source.building, request.building, {request.goods.good, source.ration.amount});
    return Reason::None;
}

bool deliver(const Seeker& seeker, const Request& request)
{
    const Source source = findSource(seeker, request);
    if (!source.building)
        return fetchPile(seeker, request);
    if (source.ration.amount > 0)
        return haul(seeker, source.building, request.building, {request.goods.good, source.ration.amount});
    const Request& first = *source.ration.before;
    return first.building != source.building &&
           walkingDistance(seeker.world.state.buildings[source.building].door, first.place) <= seeker.reach * 10 &&
           haul(seeker, source.building, first.building, first.goods);
}

} // namespace steading
