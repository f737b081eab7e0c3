#include "game/world/audit/audit.h"
#include "game/world/queries.h"

#include <fmt/format.h>

namespace steading {
namespace {

/// A store that is also a workplace, a home or a dock is brought what it needs, however full it is.
bool takesMoreThanFits(const Rules& rules, BuildingKind kind)
{
    const BuildingRule& rule = rules[kind];
    return rule.isStore() &&
           (!rule.supplies.empty() || rule.worksOn == WorksOn::Recipes || rule.beds > 0 || rule.fuelUse > 0 ||
            rule.provides == Facility::Trade || rule.vessel || kind == rules.cart);
}

/// Whether a finished building may post a request for a good, which is then put there though it is no store.
bool mayRequest(const Rules& rules, const BuildingRule& rule, GoodKind good)
{
    const auto uses = [&](RecipeKind recipe) { return amountOf(rules[recipe].inputs, good) > 0; };
    return (rule.beds > 0 && rules[good].use == Use::Fuel) || amountOf(rule.supplies, good) > 0 ||
           std::ranges::any_of(rule.recipes, uses);
}

const char* faultOfAmount(Audit& audit, const Claim& claim, const Building& building)
{
    if (claim.kind == ClaimKind::Room) {
        if (audit.strict && claim.amount > largestCartload)
            return " is for more than anyone can carry";
        audit.weights[claim.building().index()] += std::int64_t{claim.amount} * audit.rules[claim.good].weight;
        return audit.strict && building.stage == Stage::Raising ? " is for room in a site that is being raised"
                                                                : nullptr;
    }
    const std::uint32_t slot = claim.building().index();
    if (audit.claimed[slot][claim.good] + claim.amount > audit.state.buildingParts.stock[slot][claim.good])
        return " exceeds the stock";
    audit.claimed[slot].add(claim.good, claim.amount);
    return nullptr;
}

} // namespace

const char* faultOf(Audit& audit, const Claim& claim)
{
    const Citizen* citizen = audit.state.citizens.find(claim.citizen);
    if (!citizen || std::ranges::count(citizen->job.claims, audit.state.claims.idOf(claim)) != 1)
        return " has no live job";
    const Building* building = audit.state.buildings.find(claim.building());
    const Feature* feature = audit.state.features.find(claim.target.as<Feature>());
    const Roadwork* work = audit.state.roadworks.find(claim.target.as<Roadwork>());
    const HerdId herd = claim.target.as<Herd>();
    if (!building && !feature && !work && !audit.state.herds.contains(herd))
        return " is on nothing that exists";
    if ((feature && !audit.take(feature->cell, Audit::FeatureClaimed)) ||
        (work && !audit.take(work->cell, Audit::RoadworkClaimed)) ||
        (audit.strict && herd && std::exchange(audit.herdsClaimed[herd.index()], 1) != 0))
        return " is on something that is claimed twice";
    if (claim.kind == ClaimKind::Spot)
        return audit.strict && claim.amount != 0 ? " is for a place to work, but has an amount" : nullptr;
    return building && claim.good ? faultOfAmount(audit, claim, *building) : " names no building or no good";
}

void auditRoom(Audit& audit)
{
    for (const Claim& claim : audit.state.claims) {
        if (claim.kind != ClaimKind::Room || audit.state.citizens[claim.citizen].job.task != audit.rules.task.stow)
            continue;
        const Building& store = audit.state.buildings[claim.building()];
        if (store.inUse() && audit.weights[claim.building().index()] > capacityOf(audit.rules, store) &&
            !takesMoreThanFits(audit.rules, store.kind) &&
            !mayRequest(audit.rules, audit.rules[store.kind], claim.good))
            audit.fault = fmt::format("claims[{}] exceeds the room", audit.state.claims.idOf(claim).index());
    }
}

} // namespace steading
