#include "game/reports/production/bottlenecks.h"

#include "game/reports/production/lost_time.h"
#include "game/reports/production/store_faults.h"
#include "game/reports/production/survey.h"
#include "game/rules/products.h"
#include "game/sim/matching/local_stock.h"
#include "game/world/queries.h"
#include "game/world/town/progress.h"
#include "game/world/town/valley.h"

#include <algorithm>
#include <functional>
#include <tuple>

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

/// Where nobody waits for the good. What the player has ordered does none, and neither does the season's bare land.
Harm harmOfLoss(const World& world, GoodKind good, const Bottleneck& fault)
{
    if (fault.store || fault.nearer || fault.cause == Constraint::NoRoom || fault.cause == Constraint::LongWalk) {
        return Harm::Wasteful;
    }
    const bool expected = fault.cause == Constraint::HeldByOrder || fault.reason == Reason::NothingNear;
    return !expected && isScarce(world, good) ? Harm::Wasteful : Harm::None;
}

const RecipeRule* homeCraftOf(const Rules& rules, GoodKind good)
{
    const auto found = std::ranges::find_if(
        rules.households.crafts, [&](RecipeKind recipe) { return amountOf(rules[recipe].outputs, good) > 0; });
    return found != rules.households.crafts.end() ? &rules[*found] : nullptr;
}

/// What makes two bottlenecks one and the same.
using Root = std::tuple<Constraint, EntityRef, GoodKind>;

Root rootOf(const Bottleneck& fault)
{
    if (fault.cause == Constraint::NoRoom && fault.nearer) {
        return {fault.cause, fault.nearer.entity, {}};
    }
    return {fault.cause, fault.workplace.entity, fault.cause == Constraint::FarStore ? GoodKind{} : fault.good};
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
        if (survey.demand == Harm::None || (targetMet(m_world, good) && m_world.derived.stored[good] > 0)) {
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
        for (const Loss& loss : lossesOf(m_world, survey)) {
            if (std::optional<Bottleneck> fault = explain(good, loss)) {
                fault->harm = std::max(fault->harm, harmOfLoss(m_world, good, *fault));
                return fault;
            }
        }
        if (survey.demand == Harm::None) {
            return std::nullopt;
        }
        // Fields are reaped, and what is badly needed is made, even if it must be left in piles.
        if (std::optional<Bottleneck> fault = faultOfRoom(m_world, m_world.state.buildings[first], good)) {
            return at(first, *std::move(fault));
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
            return at(loss.worst.id, *std::move(fault));
        }
        if (!isForInput(loss.time)) {
            return std::nullopt;
        }
        const std::optional<Bottleneck>& upstream = of(loss.time.good);
        if (upstream && upstream->harm > Harm::None) {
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

std::vector<GoodKind> worstFirst(std::span<const std::optional<Bottleneck>> bottlenecks)
{
    std::vector<const Bottleneck*> harmful;
    for (const std::optional<Bottleneck>& fault : bottlenecks) {
        if (fault && fault->harm > Harm::None) {
            harmful.push_back(&*fault);
        }
    }
    std::ranges::stable_sort(harmful, std::greater(), [](const Bottleneck* fault) {
        return std::tuple(fault->harm, fault->trail.size(), fault->percent);
    });
    std::vector<GoodKind> goods;
    std::vector<Root> seen;
    for (const Bottleneck* fault : harmful) {
        if (const Root root = rootOf(*fault); std::ranges::count(seen, root) == 0) {
            seen.push_back(root);
            goods.push_back(fault->trail.front());
        }
    }
    return goods;
}

} // namespace steading::reports
