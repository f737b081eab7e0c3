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
std::int64_t looksOnFoot(const World& world, const Workplace& maker)
{
    const TimeSheet& sheet = maker.log->lately;
    const std::int64_t storing = looksOn(sheet, TimeUse::Storing);
    const std::int64_t walking = looksOn(sheet, TimeUse::Walking);
    const bool staysPut = (*world.rules)[world.state.buildings[maker.id].kind].worksOn == WorksOn::Recipes;
    return storing + looksOn(sheet, TimeUse::Fetching) + (staysPut ? walking : std::min(walking, storing));
}

std::int64_t looksLost(const Workplace& maker, const LostTime& cause)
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
    for (const Workplace& maker : survey.makers) {
        fault.vacant += emptyPostsAt(world, maker.id);
    }
    return fault;
}

/// Of the inputs that it has lately used for the product, the one that lies furthest off.
std::optional<Bottleneck> faultOfInputs(const World& world, const Workplace& maker, GoodKind product)
{
    std::optional<Bottleneck> worst;
    for (const RecipeRule* recipe : recipesFor(world, maker, product)) {
        for (const Goods& input : recipe->inputs) {
            if (recentCount(world, maker, WorkSide::Used, input.good) == 0) {
                continue;
            }
            std::optional<Bottleneck> fault = faultOfFetching(world, world.state.buildings[maker.id], input.good);
            if (fault && (!worst || fault->store.distance > worst->store.distance)) {
                worst = std::move(fault);
            }
        }
    }
    return worst;
}

std::optional<Bottleneck> faultOfWalking(const World& world, const Workplace& maker, GoodKind product)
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
    std::optional<Bottleneck> in = faultOfInputs(world, maker, product);
    const bool outCounts = out && percentOfWorkingTime(sheet, 2 * storing) >= smallLoss;
    const bool inCounts = in && percentOfWorkingTime(sheet, fetching) >= smallLoss;
    if (outCounts && (!inCounts || out->cause == Constraint::StoreRefuses ||
                      (in->cause != Constraint::StoreRefuses && 2 * storing >= fetching))) {
        return out;
    }
    return inCounts ? in : std::nullopt;
}

/// The maker with the most looks, of those that `counts`; or none. It is asked only of one that would be the worst.
template <class LooksOf, class Counts>
Workplace worstMaker(const GoodSurvey& survey, const LooksOf& looksOf, const Counts& counts)
{
    Workplace worst;
    std::int64_t most = 0;
    for (const Workplace& maker : survey.makers) {
        if (const std::int64_t looks = looksOf(maker); looks > most && counts(maker)) {
            worst = maker;
            most = looks;
        }
    }
    return worst;
}

/// A workshop's other recipes are no matter, but a hunter with no room for the meat brings no hides either.
bool holdsBack(const World& world, const Workplace& maker, GoodKind product, const LostTime& lost)
{
    if (lost.use == TimeUse::Vacant) {
        return emptyPostsAt(world, maker.id) > 0;
    }
    const std::vector<const RecipeRule*> recipes = recipesFor(world, maker, product);
    return !lost.good || recipes.empty() || std::ranges::any_of(recipes, [&](const RecipeRule* recipe) {
        return amountOf(recipe->outputs, lost.good) > 0;
    });
}

Loss lossTo(const World& world, const GoodSurvey& survey, GoodKind product, const LostTime& lost)
{
    return {lost, percentOfWorkingTime(survey.lately, lost.looks),
            worstMaker(
                survey, [&](const Workplace& maker) { return looksLost(maker, lost); },
                [&](const Workplace& maker) { return holdsBack(world, maker, product, lost); })};
}

Loss lossToInputs(const World& world, const GoodSurvey& survey, GoodKind product)
{
    const Workplace worst = worstMaker(
        survey, [](const Workplace& maker) { return looksWaitingForInputs(maker.log->lately); },
        [&](const Workplace& maker) { return static_cast<bool>(missingInputOf(world, maker, product)); });
    return {{.good = worst.id ? missingInputOf(world, worst, product) : GoodKind{}, .reason = Reason::NoMaterials},
            percentOfWorkingTime(survey.lately, looksWaitingForInputs(survey.lately)),
            worst};
}

/// One that has made only its other goods has not walked for this.
Loss lossOnFoot(const World& world, const GoodSurvey& survey, GoodKind product)
{
    const auto looksOf = [&](const Workplace& maker) { return looksOnFoot(world, maker); };
    const auto counts = [&](const Workplace& maker) {
        const bool madeNothing = !maker.log->thisYear.goods.front().good &&
                                 !world.state.buildingParts.lastYear.valueOf(maker.id).goods.front().good;
        return isEstablished(world, maker) && (madeNothing || recentCount(world, maker, WorkSide::Made, product) > 0);
    };
    std::int64_t looks = 0;
    for (const Workplace& maker : survey.makers) {
        looks += looksOf(maker);
    }
    return {{.use = TimeUse::Walking}, percentOfWorkingTime(survey.lately, looks), worstMaker(survey, looksOf, counts)};
}

} // namespace

std::vector<Loss> lossesOf(const World& world, const GoodSurvey& survey, GoodKind product)
{
    const bool wanted = survey.demand > protocol::Harm::None;
    std::vector<Loss> losses{lossToInputs(world, survey, product), lossOnFoot(world, survey, product)};
    for (const LostTime& lost : survey.lately.lost) {
        if (lost.looks > 0 && !isForInput(lost) && lost.reason != Reason::OutOfSeason &&
            (wanted || lost.reason != Reason::TargetMet)) {
            losses.push_back(lossTo(world, survey, product, lost));
        }
    }
    const auto avoidable = [](const Loss& loss) {
        return loss.percent - (loss.time.use == TimeUse::Walking ? usualWalking : 0);
    };
    std::erase_if(losses, [&](const Loss& loss) { return avoidable(loss) < (wanted ? smallLoss : largeLoss); });
    std::ranges::stable_sort(losses, std::greater(), avoidable);
    return losses;
}

std::optional<Bottleneck> faultBehind(const World& world, const GoodSurvey& survey, GoodKind product, const Loss& loss)
{
    if (!loss.worst.id) {
        return std::nullopt;
    }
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
