#include "game/sim/jobs/supplies.h"

namespace steading {
namespace {

/// The supply that a building is shortest of, among those below half that a store has.
std::optional<Goods> neediestSupply(const Seeker& seeker, BuildingId id)
{
    const Building& building = seeker.world.state.buildings[id];
    std::optional<Goods> neediest;
    int worst = 49;
    const auto weigh = [&](Goods wanted, int threshold) {
        const int lacking = shortfall(seeker.world, id, wanted);
        const int percent = lacking * 100 / wanted.amount + threshold;
        if (lacking > 0 && percent > worst && seeker.findGoods(wanted.good, building.door, id)) {
            worst = percent;
            neediest = Goods{wanted.good, lacking};
        }
    };
    for (const Goods& supply : seeker.rules[building.kind].supplies)
        weigh(supply, 0);
    if (seeker.rules[building.kind].provides == Facility::Trade)
        for (std::size_t i = 0; i < seeker.rules.goods.size(); ++i)
            if (const int offer = seeker.world.state.town.policies.values[i].offer)
                weigh({GoodKind::of(i), offer}, 50);
    return neediest;
}

} // namespace

bool seekSupplies(Seeker& seeker, BuildingId id)
{
    const std::optional<Goods> lacking = neediestSupply(seeker, id);
    return lacking && seeker.fetchFor(id, *lacking);
}

bool seekUnstaffedSupplies(Seeker& seeker)
{
    const BuildingId found = seeker.nearest(BuildingRole::Service, [&](BuildingId id, const Building& building) {
        const BuildingRule& rule = seeker.rules[building.kind];
        return rule.posts == 0 && !rule.supplies.empty() && !building.paused && neediestSupply(seeker, id);
    });
    return found && seekSupplies(seeker, found);
}

} // namespace steading
