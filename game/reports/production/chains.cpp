#include "game/reports/production/chains.h"

#include "game/reports/output.h"
#include "game/reports/production/bottlenecks.h"
#include "game/reports/production/store_faults.h"
#include "game/reports/production/survey.h"
#include "game/reports/production/time_left.h"
#include "game/reports/production/worst_first.h"
#include "game/reports/world_report.h"
#include "game/rules/products.h"
#include "game/world/figures/flows.h"
#include "game/world/figures/time_sheet.h"
#include "game/world/queries.h"

#include <algorithm>
#include <limits>

namespace steading::reports {
namespace {

std::vector<GoodKind> kindsIn(const std::vector<Goods>& list)
{
    std::vector<GoodKind> kinds(list.size());
    std::ranges::transform(list, kinds.begin(), &Goods::good);
    return kinds;
}

/// What a tavern or the like hands out. The fuel for its hearth is burnt, like any other.
std::vector<GoodKind> goodsServedAt(const Rules& rules, const BuildingRule& rule)
{
    std::vector<GoodKind> goods = rule.profession && !rule.isStore() ? kindsIn(rule.supplies) : std::vector<GoodKind>();
    std::erase_if(goods, [&](GoodKind good) { return rules[good].use == Use::Fuel; });
    return goods;
}

void addYearlyFlows(protocol::ChainsReport& report, const State& state, int wanted)
{
    constexpr std::uint64_t most = std::numeric_limits<std::uint32_t>::max();
    const Ticks month = state.tick.value / ticksPerMonth;
    const Tick since = std::min(state.town.flows.since, state.tick);
    const Ticks months = std::min<Ticks>(month - since.value / ticksPerMonth, std::clamp(wanted, 1, monthsPerYear));
    const Tick end = months > 0 ? Tick::of(month * ticksPerMonth) : state.tick;
    const Tick start = std::max(since, Tick::of((month - months) * ticksPerMonth));
    report.counted = state.town.flows.begun ? end - start : 0;
    if (report.counted == 0) {
        return;
    }
    for (const GoodsFlow& line : flowsToDate(state)) {
        auto amount = static_cast<std::int64_t>(months > 0 ? 0 : std::min(line.total - line.closed, most));
        for (Ticks past = month - months; past < month; ++past) {
            amount += line.months[static_cast<std::size_t>(past % monthsPerYear)];
        }
        if (amount > 0) {
            report.flows.push_back({line.key, (amount * ticksPerYear + report.counted / 2) / report.counted});
        }
    }
}

protocol::WorkplaceRow workplaceRowOf(const World& world, const BuildingRule& rule)
{
    protocol::WorkplaceRow row;
    if (!rule.profession) {
        return row;
    }
    TimeSum time;
    int leastWorking = std::numeric_limits<int>::max();
    for (const BuildingId id : buildingsOf(world, world.rules->buildings.kindOf(rule))) {
        if (const Building& building = world.state.buildings[id]; building.inUse()) {
            ++row.workplaces;
            row.workers += static_cast<int>(tallyOf(world, id).staff.size());
            row.posts += building.posts;
            const TimeSheet lately = world.state.buildingParts.work.valueOf(id).lately;
            time.add(lately);
            if (const int working = percentOfWorkingTime(lately, lately.looks[indexOf(TimeUse::Working)]);
                working < leastWorking) {
                leastWorking = working;
                row.leastBusy = landmarkOf(world, id, building.door);
            }
        }
    }
    row.lately = sharesOf(time.sheet());
    return row;
}

} // namespace

std::vector<protocol::ChainStep> chainStepsOf(const Rules& rules)
{
    std::vector<protocol::ChainStep> steps;
    const auto addRecipes = [&](BuildingKind kind, const std::vector<RecipeKind>& recipes) {
        for (const RecipeKind recipe : recipes) {
            steps.push_back({kind, kindsIn(rules[recipe].inputs), kindsIn(rules[recipe].outputs)});
        }
    };
    for (const BuildingRule& rule : rules.buildings) {
        const BuildingKind kind = rules.buildings.kindOf(rule);
        addRecipes(kind, rule.recipes);
        for (const GoodKind good : rule.recipes.empty() ? productsOf(rules, rule) : std::vector<GoodKind>()) {
            steps.push_back({kind, {}, {good}});
        }
        for (const GoodKind good : goodsServedAt(rules, rule)) {
            steps.push_back({kind, {good}, {}});
        }
    }
    addRecipes({}, rules.households.crafts);
    return steps;
}

protocol::ChainsReport chainsOf(const World& world, int months)
{
    const Rules& rules = *world.rules;
    protocol::ChainsReport report{.steps = chainStepsOf(rules)};
    addYearlyFlows(report, world.state, months);
    for (const BuildingRule& rule : rules.buildings) {
        report.workplaces.push_back(workplaceRowOf(world, rule));
    }
    std::vector<std::optional<protocol::Bottleneck>> bottlenecks = bottlenecksOf(world);
    report.heldBack = worstFirst(bottlenecks);
    for (const GoodRule& rule : rules.goods) {
        const GoodKind good = rules.goods.kindOf(rule);
        report.goods.push_back({.held = world.state.town.accounts[good].held(),
                                .stored = world.derived.stored[good],
                                .target = targetOf(world, good),
                                .value = rule.value,
                                .lasts = timeLeftOf(world, good),
                                .bottleneck = std::move(bottlenecks[good.index()])});
    }
    return report;
}

} // namespace steading::reports

namespace steading::protocol {

ReportMaker<ChainsReport> ChainsReport::maker(const Parameters& parameters)
{
    return reports::fromWorld([parameters](const World& world) { return reports::chainsOf(world, parameters.months); },
                              {.interval = std::chrono::seconds(1), .afterEveryOrder = true});
}

} // namespace steading::protocol
