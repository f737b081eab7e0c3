#include "game/world/audit/audit.h"
#include "game/world/citizen_queries.h"
#include "game/world/queries.h"

namespace steading {
namespace {

/// Whatever removes a thing finds the jobs about it by their claims or their buildings, so the two must agree.
const char* faultOfClaims(const Audit& audit, const Job& job, CitizenId id)
{
    bool targetClaimed = false;
    for (const ClaimId held : job.claims) {
        if (!held)
            continue;
        const Claim* claim = audit.state.claims.find(held);
        if (!claim || claim->citizen != id || !job.task)
            return ".job.claims holds one that is not its own";
        const BuildingId building = claim->building();
        const bool fetched = building && building == job.source && (claim->kind == ClaimKind::Goods || !audit.strict);
        if (claim->target != job.target && !fetched && (building || audit.strict))
            return ".job.claims holds one on something that the job is not about";
        targetClaimed = targetClaimed || claim->target == job.target;
    }
    const bool needsClaim = job.target.table == TargetTable::Features || job.target.table == TargetTable::Roadworks;
    return audit.strict && needsClaim && !targetClaimed
               ? ".job is about a feature or a roadwork that it has not claimed"
               : nullptr;
}

const char* faultOfJob(const Audit& audit, const Citizen& citizen)
{
    const Job& job = citizen.job;
    const CitizenId id = audit.state.citizens.idOf(citizen);
    if (job.task && !verbOf(audit.rules, citizen))
        return ".job.step is past the end of its plan";
    if ((job.source && !audit.state.buildings.contains(job.source)) ||
        (job.site() && !audit.state.buildings.contains(job.site())))
        return ".job names a building that is gone";
    if (audit.strict && !job.task && (job.source || job.target))
        return ".job is about something, but has no task";
    return faultOfClaims(audit, job, id);
}

const char* faultOfLeg(const Audit& audit, const Citizen& citizen)
{
    if (audit.costs[citizen.cell] == 0 || audit.costs[citizen.nextCell] == 0)
        return ".cell is blocked";
    const Leg leg = legOf(citizen);
    if (leg.steps > longestLeg || leg.after(leg.steps) != citizen.nextCell)
        return ".nextCell is not a straight leg away";
    for (int taken = 1; taken < leg.steps; ++taken)
        if (audit.costs[leg.after(taken)] == 0)
            return ".nextCell lies beyond a blocked cell";
    return citizen.cameBy > noStep ? ".cameBy is no step" : nullptr;
}

} // namespace

const char* faultOf(Audit& audit, const Citizen& citizen)
{
    if (const char* fault = faultOfLeg(audit, citizen))
        return fault;
    if (citizen.wakes < audit.state.tick || citizen.updated > audit.state.tick ||
        (audit.strict && citizen.stepBegan > audit.state.tick))
        return " should have woken already, or was updated in the future";
    if (!audit.hold(citizen.load, largestCartload) || !audit.hold(citizen.provisions))
        return " carries an amount with no good, or a good with no amount";
    if (std::max({citizen.hunger, citizen.chill, citizen.health, citizen.happiness, citizen.schooling,
                  citizen.illness}) > 100)
        return " has a percentage above 100";
    if (citizen.skill.level > fullSkill)
        return ".skill is more than full";
    if (ofWorkingAge(citizen) != static_cast<bool>(citizen.profession))
        return ".profession does not match the stage of life";
    const Building* home = audit.state.buildings.find(citizen.home);
    if (citizen.home && (!home || !home->inUse() || audit.rules[home->kind].beds == 0))
        return ".home is not a home in use";
    const Building* workplace = audit.state.buildings.find(citizen.workplace);
    if (citizen.workplace && (!workplace || !workplace->inUse()))
        return ".workplace is not in use";
    if (workplace && ofWorkingAge(citizen) && audit.rules[workplace->kind].profession != citizen.profession)
        return ".workplace is of another trade";
    const Citizen* partner = audit.state.citizens.find(citizen.partner);
    if (citizen.partner && (!partner || partner == &citizen || partner->partner != audit.state.citizens.idOf(citizen)))
        return ".partner is not paired with them";
    return faultOfJob(audit, citizen);
}

} // namespace steading
