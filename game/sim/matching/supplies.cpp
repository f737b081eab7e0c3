#include "game/sim/matching/supplies.h"

#include "game/sim/matching/sources.h"

namespace steading {
namespace {

/// The percentage that is lacking, and the place in the list, negated: the highest is the neediest.
using Neediness = std::pair<int, int>;

struct Supply {
    Request request;
    Neediness neediness;
};

/// The neediest below `tried` that has a source. A supply counts once half of it is gone, and an offer at once.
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
        weigh(supply, 0);
    for (std::size_t index = 0; rule.provides == Facility::Trade && index < seeker.rules.goods.size(); ++index) {
        const GoodKind good = GoodKind::of(index);
        if (const int offer = world.state.town.policies[good].offer; offer > 0 && !isShortOf(world, good))
            weigh({good, offer}, half);
    }
    return neediest;
}

} // namespace

bool seekSupplies(Seeker& seeker, BuildingId id)
{
    for (auto supply = neediestSupply(seeker, id, {}); supply; supply = neediestSupply(seeker, id, supply->neediness))
        if (fetchFor(seeker, supply->request) == Reason::None)
            return true;
    return false;
}

} // namespace steading
