#include "game/sim/jobs/finished_job.h"

#include "game/sim/jobs/job.h"
#include "game/sim/yields.h"

namespace steading {

void FinishedJob::make(Goods goods) const
{
    if (goods.amount > 0)
        goods = withYieldLevers(world, goods);
    if (goods.amount == 0)
        return;
    accountOf(world, goods.good).made += goods.amount;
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
