#include "game/sim/systems/buildings/timekeeping.h"

#include "game/sim/systems/buildings/upkeep.h"
#include "game/world/citizen_queries.h"
#include "game/world/figures/time_sheet.h"
#include "game/world/figures/work_year.h"
#include "game/world/queries.h"

#include <algorithm>

namespace steading {
namespace {

static_assert(ticksPerLook == buildingPeriod);

/// With nobody there, the building's stall says why. Otherwise it is about those who are.
Reason whyVacant(const Building& building, bool staffed)
{
    if (building.paused)
        return Reason::Paused;
    const bool known = building.stall == Reason::LowStanding || building.stall == Reason::Exhausted;
    return !staffed && known ? building.stall : Reason::NoWorkers;
}

/// Whether it is about the work, and not about who is there to do it.
bool isStallOfWork(const Building& building)
{
    return building.stall != Reason::None && building.stall != whyVacant(building, false);
}

void enterTime(WorkLog& log, const LostTime& time)
{
    addTime(log.thisYear.time, time);
    addTime(log.lately, time);
}

} // namespace

TimeUse timeUseOf(const World& world, const Citizen& worker, const WorkYear& thisYear)
{
    const Rules& rules = *world.rules;
    const Job& job = worker.job;
    if (!job.task || rules[job.task].activity == Activity::Idle)
        return TimeUse::Waiting;
    if (rules[job.task].ofTrade)
        return isWalking(worker) ? TimeUse::Walking : TimeUse::Working;
    if (rules[job.task].activity == Activity::Resting)
        return TimeUse::Living;
    const bool carries = job.task == rules.task.stow || job.task == rules.task.clear;
    if (job.source == worker.workplace || (carries && countIn(thisYear, WorkSide::Made, job.good) > 0))
        return TimeUse::Storing;
    if (job.site() == worker.workplace)
        return TimeUse::Fetching;
    return job.task == rules.task.haul && job.site() == worker.home ? TimeUse::Living : TimeUse::Waiting;
}

void keepTime(World& world, BuildingId id, int periods)
{
    const Building& building = world.state.buildings[id];
    WorkLog* log = (*world.rules)[building.kind].profession ? world.state.buildingParts.work.find(id) : nullptr;
    if (!log)
        return;
    const auto looks = static_cast<std::uint32_t>(periods);
    const std::vector<CitizenId>& staff = tallyOf(world, id).staff;
    log->thisYear.looksOpen += looks;
    if (isStallOfWork(building))
        log->lastStall = {.good = building.stallGood, .reason = building.stall};

    bool anyAway = false;
    for (const CitizenId worker : staff) {
        const TimeUse use = timeUseOf(world, world.state.citizens[worker], log->thisYear);
        const LostTime cause = use == TimeUse::Waiting ? log->lastStall : LostTime{};
        enterTime(*log, {looks, cause.good, cause.reason, use});
        anyAway = anyAway || use == TimeUse::Waiting || use == TimeUse::Living;
    }
    if (!anyAway && building.stall == Reason::None)
        log->lastStall = {};

    // A workplace whose posts are all closed loses time too.
    if (const auto vacant = std::max<std::int64_t>(building.posts, 1) - std::ssize(staff); vacant > 0)
        enterTime(
            *log,
            {looks * static_cast<std::uint32_t>(vacant), {}, whyVacant(building, !staff.empty()), TimeUse::Vacant});
}

} // namespace steading
