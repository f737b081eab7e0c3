#include "game/sim/matching/supplies.h"

#include "game/sim/matching/sources.h"
#include "game/world/logistics/store_limits.h"
#include "game/world/region/trade_stock.h"
#include "game/world/stores.h"

namespace steading {
namespace {

/// The percentage that is lacking, and the place in the list, negated: the highest is the neediest.
using Neediness = std::pair<int, int>;

struct Supply {
    Request request;
    Neediness neediness;
};

/// The neediest below `tried` that has a source. A supply counts once half of it is gone, and goods for trade at once.
std::optional<Supply> neediestSupply(const Seeker& seeker, BuildingId id, std::optional<Neediness> tried)
{
    constexpr int half = 50;
    const World& world = seeker.world;
    const Building& building = world.state.buildings[id];
    const BuildingRule& rule = seeker.rules[building.kind];
    std::optional<Supply> neediest;
    int place = 0;
    const auto weigh = [&](Goods wanted, int headStart) {
        const int lacking = shortfall(world, id, wanted);
        const Neediness neediness(lacking * 100 / wanted.amount + headStart, --place);
        if (lacking <= 0 || neediness.first < half || (tried && neediness >= *tried) ||
            (neediest && neediness < neediest->neediness))
            return;
        const Request request{
            id, building.door, {wanted.good, lacking}, rule.isStore() ? Importance::Stocking : Importance::Usual};
        if (hasSource(seeker, request))
            neediest = Supply{request, neediness};
    };
    for (const Goods& supply : rule.supplies)
        if (const int wanted = std::min<int>(supply.amount, limitOf(world, id, supply.good).most); wanted > 0)
            weigh({supply.good, wanted}, 0);
    for (std::size_t index = 0; handlesTrade(rule) && index < seeker.rules.goods.size(); ++index) {
        const GoodKind good = GoodKind::of(index);
        if (const int kept = keptForTrade(world, building, good); kept > 0 && !isShortOf(world, good))
            weigh({good, kept}, half);
    }
    return neediest;
}

bool seekStocking(Seeker& seeker, BuildingId id)
{
    for (auto supply = neediestSupply(seeker, id, {}); supply; supply = neediestSupply(seeker, id, supply->neediness))
        if (fetchFor(seeker, supply->request) == Reason::None)
            return true;
    return false;
}

/// Takes what has come in, or is no longer on offer, to the nearest store with room. Food goes first.
bool seekClearing(Seeker& seeker, BuildingId id)
{
    const World& world = seeker.world;
    const Building& building = world.state.buildings[id];
    for (const bool food : {true, false}) {
        for (const auto& [good, held] : stockOf(world, id)) {
            const int spare = spareIn(world, id, good) - amountOf(seeker.rules[building.kind].supplies, good);
            if ((seeker.rules[good].use == Use::Food) != food || spare <= 0)
                continue;
            const auto hasRoom = [&, good = good](BuildingId store) {
                return roomFor(world, store, good) > 0 &&
                       !handlesTrade(seeker.rules[world.state.buildings[store].kind]);
            };
            if (const BuildingId store = nearestOnFoot(world, storesWithRoom(world, good), building.door,
                                                       seeker.limits(seeker.reach), hasRoom))
                return haul(seeker, id, store, {good, std::min(spare, roomFor(world, store, good))});
        }
    }
    return false;
}

} // namespace

bool seekSupplies(Seeker& seeker, BuildingId id)
{
    const Building& building = seeker.world.state.buildings[id];
    // Without neighbours, so little is bought that those who want it can fetch it.
    if (!handlesTrade(seeker.rules[building.kind]) || seeker.rules.neighbours.size() == 0)
        return seekStocking(seeker, id);
    // So that they carry a load both ways.
    if (seeker.citizen.cell == building.door)
        return seekClearing(seeker, id) || seekStocking(seeker, id);
    return seekStocking(seeker, id) || seekClearing(seeker, id);
}

} // namespace steading
