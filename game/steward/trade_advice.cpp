#include "game/sim/systems/town/merchants.h"
#include "game/steward/advice.h"

namespace steading::advice {
namespace {

bool keeps(const World& world, LivestockKind kind)
{
    bool found = world.state.town.spareAnimals[kind] > 0;
    buildingsIn(world, BuildingRole::Farm).forEachIn(mapArea(world), [&](BuildingId id) {
        const Farm farm = world.state.buildingParts.farm.valueOf(id);
        found = found || (farm.livestock == kind && farm.animals >= 2);
    });
    return found;
}

} // namespace

Orders onTrade(const World& world)
{
    constexpr int worthOnOffer = 200;
    const Rules& rules = *world.rules;
    const Town& town = world.state.town;
    if (merchantsDock(world)) {
        const Merchant& merchant = town.merchant;
        if (merchant.seed && paymentFor(world, rules[merchant.seed].price, {}))
            return {orders::BuySeed{merchant.seed}};
        if (merchant.animals && !keeps(world, merchant.animals))
            return {orders::BuyAnimals{merchant.animals}};
    }
    if (!anyoneServes(world, Facility::Trade))
        return {};

    // Offers what it makes and has plenty of, and orders the materials that it has run out of.
    Orders orders;
    for (const GoodRule& rule : rules.goods) {
        const GoodKind good = rules.goods.kindOf(rule);
        const Policy& policy = town.policies[good];
        const int lot = worthOnOffer / rule.value;
        const std::int64_t surplus = world.derived.stored[good] - (targetOf(world, good) - policy.offer) / 2;
        const bool forSale = rule.use != Use::None && town.accounts[good].made > 0 && rule.value > 1 &&
                             !(rule.use == Use::Food && town.foodLow);
        if (const int offer = forSale && surplus >= lot ? lot
                              : surplus < 0 || !forSale ? 0
                                                        : policy.offer;
            offer != policy.offer)
            orders.emplace_back(orders::SetOffer{good, offer});
        const bool material = rule.storage == Storage::Bulk && rule.use == Use::None;
        if (const int upTo = material && world.derived.stored[good] < 5 ? 20 : 0;
            upTo != policy.buyUpTo && !merchantsDock(world))
            orders.emplace_back(orders::SetStandingOrder{good, upTo});
    }
    return orders;
}

} // namespace steading::advice
