#include "game/reports/production/bottlenecks.h"

#include "game/reports/production/lost_time.h"
#include "game/reports/production/store_faults.h"
#include "game/reports/production/survey.h"
#include "game/reports/production/time_left.h"
#include "game/rules/products.h"
#include "game/sim/matching/local_stock.h"
#include "game/world/queries.h"
#include "game/world/town/progress.h"
#include "game/world/town/valley.h"

#include <algorithm>

namespace steading::reports {
namespace {

using protocol::Bottleneck;
using protocol::Constraint;
using protocol::Harm;

/// One that the town may build if there is any, or else one that it may earn.
BuildingKind kindThatMakes(const World& world, GoodKind good)
{
    BuildingKind found;
    for (const BuildingRule& rule : world.rules->buildings) {
        const BuildingKind kind = world.rules->buildings.kindOf(rule);
        if (rule.profession && rule.buildable && valleyAllows(world, kind) &&
            std::ranges::count(productsOf(*world.rules, rule), good) > 0 &&
            (!found || (isOpen(world, kind) && !isOpen(world, found)))) {
            found = kind;
        }
    }
    return found;
}

/// Where nobody waits for the good. No loss does any while the stock is ample. What the player has ordered does
/// none, and neither does the season's bare land, nor a lack of what the town never uses.
Harm harmOfLoss(const World& world, GoodKind good, const Bottleneck& fault)
{
    if (isAmple(world, good)) {
        return Harm::None;
    }
    if (fault.store || fault.nearer || fault.cause == Constraint::NoRoom || fault.cause == Constraint::LongWalk) {
        return Harm::Wasteful;
    }
    const bool expected = fault.cause == Constraint::HeldByOrder || fault.reason == Reason::NothingNear;
    return !expected && isScarce(world, good) && timeLeftOf(world, good) ? Harm::Wasteful : Harm::None;
}

const RecipeRule* homeCraftOf(const Rules& rules, GoodKind good)
{
    const auto found = std::ranges::find_if(
        rules.households.crafts, [&](RecipeKind recipe) { return amountOf(rules[recipe].outputs, good) > 0; });
    return found != rules.households.crafts.end() ? &rules[*found] : nullptr;
}

class BottleneckSearch {
public:
    explicit BottleneckSearch(const World& world)
        : m_world(world), m_goods(surveyGoods(world)), m_found(m_goods.size()), m_visited(m_goods.size())
    {
    }

    /// Each good is looked into once. A chain that leads back to itself finds none there, and so ends.
    const std::optional<Bottleneck>& of(GoodKind good)
    {
        if (!m_visited[good.index()]) {
            m_visited[good.index()] = true;
            m_found[good.index()] = diagnose(good);
        }
        return m_found[good.index()];
    }

private:
    Bottleneck at(BuildingId id, Bottleneck fault) const
    {
        if (const Building* building = m_world.state.buildings.find(id)) {
            fault.workplace = landmarkOf(m_world, id, building->door);
            fault.kind = building->kind;
        }
        return fault;
    }

    std::optional<Bottleneck> diagnose(GoodKind good)
    {
        const GoodSurvey& survey = m_goods[good.index()];
        std::optional<Bottleneck> fault = survey.makers.empty() ? whyUnmade(good) : whySlow(good);
        if (fault) {
            fault->trail.insert(fault->trail.begin(), good);
            fault->harm = std::max(fault->harm, survey.demand);
        }
        return fault;
    }

    std::optional<Bottleneck> whyUnmade(GoodKind good)
    {
        const GoodSurvey& survey = m_goods[good.index()];
        const bool missed = survey.demand > Harm::None || survey.waiting;
        if (!missed || (targetMet(m_world, good) && m_world.derived.stored[good] > 0)) {
            return std::nullopt;
        }
        if (survey.waiting && !m_world.derived.piles[good].empty()) {
            if (std::optional<Bottleneck> fault = faultOfRoom(m_world, m_world.state.buildings[survey.waiting], good)) {
                return at(survey.waiting, *std::move(fault));
            }
        }
        if (const RecipeRule* craft = homeCraftOf(*m_world.rules, good)) {
            return whyNotMadeAtHome(good, *craft);
        }
        if (survey.otherwiseSet) {
            return at(survey.otherwiseSet, {.cause = Constraint::NotChosen, .good = good, .percent = 100});
        }
        Bottleneck fault = at(survey.waiting, {.cause = Constraint::NoMaker, .good = good, .percent = 100});
        fault.kind = kindThatMakes(m_world, good);
        return fault;
    }

    Bottleneck whyNotMadeAtHome(GoodKind good, const RecipeRule& craft)
    {
        for (const Goods& input : craft.inputs) {
            if (m_world.derived.stored[input.good] >= input.amount) {
                continue;
            }
            if (const std::optional<Bottleneck>& upstream = of(input.good)) {
                return *upstream;
            }
        }
        return {.cause = Constraint::NoSpareTime, .good = good};
    }

    std::optional<Bottleneck> whySlow(GoodKind good)
    {
        const GoodSurvey& survey = m_goods[good.index()];
        const BuildingId first = survey.makers.front().id;
        if (targetMetAround(m_world, m_world.state.buildings[first].door, good)) {
            return whyEnough(good, first);
        }
        int sparePercent = 0;
        for (const Loss& loss : lossesOf(m_world, survey, good)) {
            if (std::optional<Bottleneck> fault = explain(good, loss)) {
                return fault;
            }
            sparePercent += loss.time.use != TimeUse::Walking ? loss.percent : 0;
        }
        return survey.demand > Harm::None ? whyTooLittle(good, sparePercent) : std::nullopt;
    }

    /// For a good that is wanted, when nothing now costs its makers time. They have lately lost `sparePercent` to
    /// causes that have gone, and more workplaces are no cure until they have put that to use.
    std::optional<Bottleneck> whyTooLittle(GoodKind good, int sparePercent)
    {
        constexpr int muchToSpare = 33;
        const GoodSurvey& survey = m_goods[good.index()];
        const BuildingId first = survey.makers.front().id;
        // Fields are reaped, and what is badly needed is made, even if it must be left in piles.
        if (std::optional<Bottleneck> fault = faultOfRoom(m_world, m_world.state.buildings[first], good)) {
            return at(first, *std::move(fault));
        }
        const auto isJudged = [&](const Workplace& maker) { return isEstablished(m_world, maker); };
        if (sparePercent >= muchToSpare || std::ranges::none_of(survey.makers, isJudged)) {
            return std::nullopt;
        }
        const int working = percentOfWorkingTime(survey.lately, survey.lately.looks[indexOf(TimeUse::Working)]);
        return at(first, {.cause = Constraint::TooFewWorkplaces, .good = good, .percent = working});
    }

    /// Whoever lacks a good that fills the stores has a fault of their own.
    std::optional<Bottleneck> whyEnough(GoodKind good, BuildingId maker)
    {
        if (!m_goods[good.index()].waiting || m_world.derived.stored[good] >= mostRecipeAmount(good)) {
            m_goods[good.index()].demand = Harm::None;
        }
        if ((*m_world.rules)[m_world.state.buildings[maker].kind].isFarm()) {
            return std::nullopt;
        }
        return at(maker, {.cause = Constraint::TargetMet, .good = good});
    }

    /// At least one.
    int mostRecipeAmount(GoodKind good) const
    {
        int most = 1;
        for (const RecipeRule& recipe : m_world.rules->recipes) {
            most = std::max(most, amountOf(recipe.inputs, good));
        }
        return most;
    }

    std::optional<Bottleneck> explain(GoodKind good, const Loss& loss)
    {
        std::optional<Bottleneck> fault = faultBehind(m_world, m_goods[good.index()], good, loss);
        if (fault) {
            fault->percent = loss.percent;
            fault->harm = harmOfLoss(m_world, good, *fault);
            return at(loss.worst.id, *std::move(fault));
        }
        fault = isForInput(loss.time) ? whyLacking(loss) : std::nullopt;
        // What the lack does to others is told of their goods.
        if (fault && !m_goods[good.index()].starved) {
            fault->harm = Harm::None;
        }
        return fault;
    }

    std::optional<Bottleneck> whyLacking(const Loss& loss)
    {
        const std::optional<Bottleneck>& upstream = of(loss.time.good);
        if (upstream && (upstream->harm > Harm::None || upstream->cause != Constraint::TargetMet)) {
            return upstream;
        }
        const Building& worst = m_world.state.buildings[loss.worst.id];
        if (worst.stallGood != loss.time.good) {
            return std::nullopt;
        }
        return at(
            loss.worst.id,
            {.cause = Constraint::Stalled, .good = worst.stallGood, .reason = worst.stall, .percent = loss.percent});
    }

    const World& m_world;
    std::vector<GoodSurvey> m_goods;
    std::vector<std::optional<Bottleneck>> m_found;
    std::vector<bool> m_visited;
};

} // namespace

std::vector<std::optional<Bottleneck>> bottlenecksOf(const World& world)
{
    BottleneckSearch search(world);
    std::vector<std::optional<Bottleneck>> all;
    all.reserve(world.rules->goods.size());
    for (const GoodRule& good : world.rules->goods) {
        all.push_back(search.of(world.rules->goods.kindOf(good)));
    }
    return all;
}

} // namespace steading::reports
