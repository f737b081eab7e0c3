#include "game/reports/production/lost_time.h"

#include "game/reports/production/store_faults.h"
#include "game/world/queries.h"

#include <algorithm>
#include <functional>

namespace steading::reports {
namespace {

using protocol::Bottleneck;
using protocol::Constraint;

// In percent of working time.
constexpr int largeLoss = 20;
constexpr int smallLoss = 10;
constexpr int usualWalking = 20; ///< What a well placed workplace spends on foot anyway.

std::int64_t looksOn(const TimeSheet& sheet, TimeUse use)
{
    return sheet.looks[indexOf(use)];
}

/// Those who work the land walk as part of their work, so only their way to the store and back counts.
std::int64_t looksOnFoot(const World& world, const Maker& maker)
{
    const TimeSheet& sheet = maker.log->lately;
    const std::int64_t storing = looksOn(sheet, TimeUse::Storing);
    const std::int64_t walking = looksOn(sheet, TimeUse::Walking);
    const bool staysPut = (*world.rules)[world.state.buildings[maker.id].kind].worksOn == WorksOn::Recipes;
    return storing + looksOn(sheet, TimeUse::Fetching) + (staysPut ? walking : std::min(walking, storing));
}

std::int64_t looksLost(const Maker& maker, const LostTime& cause)
{
    for (const LostTime& lost : maker.log->lately.lost) {
        if (lost.reason == cause.reason && lost.good == cause.good && lost.use == cause.use) {
            return lost.looks;
        }
    }
    return 0;
}

int emptyPostsAt(const World& world, BuildingId id)
{
    return std::max(
        std::max<int>(world.state.buildings[id].posts, 1) - static_cast<int>(tallyOf(world, id).staff.size()), 0);
}

std::optional<Bottleneck> faultOfStaff(const World& world, const GoodSurvey& survey, const Loss& loss)
{
    if (emptyPostsAt(world, loss.worst.id) == 0) {
        return std::nullopt;
    }
    const Building& worst = world.state.buildings[loss.worst.id];
    const ProfessionKind trade = (*world.rules)[worst.kind].profession;
    const int ordered = world.state.town.workers[trade];
    Bottleneck fault{.cause = Constraint::TooFewWorkers,
                     .reason = worst.stall == Reason::LowStanding ? worst.stall : Reason::NoWorkers};
    if (isWorkedOut(world, worst)) {
        fault = {.cause = Constraint::Stalled, .reason = Reason::Exhausted};
    } else if (worst.paused || worst.posts == 0) {
        fault = {.cause = Constraint::HeldByOrder, .reason = Reason::Paused};
    } else if (ordered >= 0 && ordered <= std::ssize(workersOf(world, trade))) {
        fault = {.cause = Constraint::HeldByOrder, .reason = Reason::NoWorkers};
    }
    for (const Maker& maker : survey.makers) {
        fault.vacant += emptyPostsAt(world, maker.id);
    }
    return fault;
}

/// Of the inputs that it has used this year, or else last, the one that lies furthest off.
std::optional<Bottleneck> faultOfInputs(const World& world, const Maker& maker)
{
    const WorkYear lastYear = world.state.buildingParts.lastYear.valueOf(maker.id);
    std::optional<Bottleneck> worst;
    for (const GoodsCount& count :
         maker.log->thisYear.goods.front().good ? maker.log->thisYear.goods : lastYear.goods) {
        if (count.good && count.side == WorkSide::Used) {
            std::optional<Bottleneck> fault = faultOfFetching(world, world.state.buildings[maker.id], count.good);
            if (fault && (!worst || fault->store.distance > worst->store.distance)) {
                worst = std::move(fault);
            }
        }
    }
    return worst;
}

std::optional<Bottleneck> faultOfWalking(const World& world, const Maker& maker, GoodKind product)
{
    const TimeSheet& sheet = maker.log->lately;
    const std::int64_t storing = looksOn(sheet, TimeUse::Storing);
    const std::int64_t fetching = looksOn(sheet, TimeUse::Fetching);
    // The way back from a store counts as walking too. What is beyond that is the way from home.
    const std::int64_t commuting = looksOnFoot(world, maker) - fetching - 2 * storing;
    if (commuting > fetching + 2 * storing) {
        return Bottleneck{.cause = Constraint::LongWalk};
    }
    std::optional<Bottleneck> out = faultOfStoring(world, world.state.buildings[maker.id], product);
    std::optional<Bottleneck> in = faultOfInputs(world, maker);
    const bool outCounts = out && percentOfWorkingTime(sheet, 2 * storing) >= smallLoss;
    const bool inCounts = in && percentOfWorkingTime(sheet, fetching) >= smallLoss;
    if (outCounts && (!inCounts || out->cause == Constraint::StoreRefuses ||
                      (in->cause != Constraint::StoreRefuses && 2 * storing >= fetching))) {
        return out;
    }
    return inCounts ? in : std::nullopt;
}

} // namespace

std::vector<Loss> lossesOf(const World& world, const GoodSurvey& survey)
{
    const bool wanted = survey.demand > protocol::Harm::None;
    const int leastLoss = wanted ? smallLoss : largeLoss;
    std::vector<Loss> losses;
    for (const LostTime& lost : survey.lately.lost) {
        const int percent = percentOfWorkingTime(survey.lately, lost.looks);
        if (percent >= leastLoss && lost.reason != Reason::OutOfSeason &&
            (wanted || lost.reason != Reason::TargetMet)) {
            losses.push_back({lost, percent, std::ranges::max(survey.makers, {}, [&](const Maker& maker) {
                                  return looksLost(maker, lost);
                              })});
        }
    }
    std::int64_t onFoot = 0;
    for (const Maker& maker : survey.makers) {
        onFoot += looksOnFoot(world, maker);
    }
    if (const int percent = percentOfWorkingTime(survey.lately, onFoot); percent >= usualWalking + leastLoss) {
        losses.push_back({{.use = TimeUse::Walking}, percent, std::ranges::max(survey.makers, {}, [&](const Maker& m) {
                              return looksOnFoot(world, m);
                          })});
    }
    std::ranges::stable_sort(losses, std::greater(), [](const Loss& loss) {
        return loss.percent - (loss.time.use == TimeUse::Walking ? usualWalking : 0);
    });
    return losses;
}

std::optional<Bottleneck> faultBehind(const World& world, const GoodSurvey& survey, GoodKind product, const Loss& loss)
{
    const Building& worst = world.state.buildings[loss.worst.id];
    if (loss.time.use == TimeUse::Walking) {
        return faultOfWalking(world, loss.worst, product);
    }
    if (loss.time.use == TimeUse::Vacant) {
        return faultOfStaff(world, survey, loss);
    }
    if (isForInput(loss.time)) {
        return faultOfReach(world, worst, loss.time.good);
    }
    if (loss.time.reason == Reason::NoStorage || loss.time.reason == Reason::Refused) {
        return faultOfRoom(world, worst, loss.time.good ? loss.time.good : product);
    }
    if (loss.time.reason == Reason::TargetMet) {
        const bool stillNear =
            loss.time.good == product && world.derived.stored[product] * std::int64_t{2} >= targetOf(world, product);
        return stillNear ? std::optional(Bottleneck{.cause = Constraint::TargetMet, .good = product}) : std::nullopt;
    }
    if (loss.worst.log->lastStall.reason != loss.time.reason) {
        return std::nullopt;
    }
    return Bottleneck{.cause = Constraint::Stalled, .good = loss.time.good, .reason = loss.time.reason};
}

} // namespace steading::reports
