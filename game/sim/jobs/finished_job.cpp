#include "game/sim/jobs/finished_job.h"

#include "game/sim/jobs/job.h"
#include "game/sim/yields.h"
#include "game/world/figures/flows.h"

namespace steading {

void FinishedJob::make(Goods goods) const
{
    if (goods.amount > 0)
        goods = withYieldLevers(world, goods);
    if (goods.amount == 0)
        return;
    accountOf(world, goods.good).made += goods.amount;
    const BuildingId ownWorkplace = (*world.rules)[job.task].ofTrade ? citizen.workplace : BuildingId{};
    noteMade(world, job.recipe ? job.site() : ownWorkplace, goods);
    receive(world, id, goods);
}

void FinishedJob::make(const std::vector<Goods>& all) const
{
    for (const Goods& goods : all)
        make(goods);
}

bool FinishedJob::useClaimed() const
{
    bool any = false;
    useClaimed([&](Goods) { any = true; });
    return any;
}

FlowType FinishedJob::flowTypeOf(const Claim& claim) const
{
    const Rules& rules = *world.rules;
    if (job.recipe)
        return FlowType::Input;
    if (!job.need)
        return rules[claim.good].use == Use::Tool || rules[claim.good].use == Use::Coat ? FlowType::Worn
                                                                                        : FlowType::OtherUse;
    if (job.need == rules.food)
        return FlowType::Eaten;
    const BuildingRule& source = rules[world.state.buildings[claim.building()].kind];
    const bool served = source.profession && !source.isStore() && amountOf(source.supplies, claim.good) > 0;
    return served ? FlowType::Input : FlowType::Household;
}

void finishJob(World& world, CitizenId id)
{
    Citizen& citizen = world.state.citizens[id];
    FinishedJob done{world, id, citizen, citizen.job};
    for (std::size_t i = 0; i < done.claimed.size(); ++i)
        if (const Claim* claim = world.state.claims.find(done.job.claims[i]); claim && claim->kind == ClaimKind::Goods)
            done.claimed[i] = *claim;
    endJob(world, id);

    const Rules& rules = *world.rules;
    if (const Finish finish = done.job.need ? rules[done.job.need].mechanism.meet : rules[done.job.task].finish)
        finish(done);
}

void rememberNeed(const FinishedJob& done)
{
    const NeedRule& need = (*done.world.rules)[done.job.need];
    if (done.useClaimed() || !need.usesGoods)
        done.world.state.citizenParts.columns(need.monthsLeft, done.id) = need.months;
}

} // namespace steading
