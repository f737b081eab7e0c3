#include "game/steward/economy.h"

#include "game/sim/systems/homes/households.h"
#include "game/world/queries.h"
#include "game/world/town/great_works.h"
#include "game/world/town/progress.h"
#include "game/world/town/valley.h"

namespace steading::advice {
namespace {

bool hasOrMayBuild(const World& world, const BuildingRule& rule)
{
    const BuildingKind kind = world.rules->buildings.kindOf(rule);
    return !buildingsOf(world, kind).empty() || (rule.buildable && isOpen(world, kind) && valleyAllows(world, kind));
}

/// The first wares that households want are the ones that a town learns to make in quantity.
std::vector<GoodKind> firstWares(const Rules& rules)
{
    std::vector<GoodKind> wares;
    for (const StandingKind standing : rules.standingLadder) {
        for (const WantKind want : rules[standing].wants)
            if (!rules[want].goods.empty())
                wares.push_back(rules[want].goods.front());
        if (!wares.empty())
            break;
    }
    return wares;
}

} // namespace

int fillOf(const World& world, GoodKind good)
{
    constexpr int whileAGreatWorkWaits = 30;
    const std::int64_t target = targetOf(world, good);
    const std::int64_t fill = target > 0 ? std::int64_t{100} * world.derived.stored[good] / target : 100;
    // A great work leaves a reserve in the stores, which would hide that it is waiting.
    const bool waitedFor = !boardOf(world, Board::ForGreatWorks)[good].empty() &&
                           world.derived.stored[good] <= reserveFromGreatWorks(world, good) * 3 / 2;
    return static_cast<int>(std::min<std::int64_t>(fill, waitedFor ? whileAGreatWorkWaits : 1000));
}

Economy::Economy(const World& world, Strategy strategy)
    : m_world(world), m_rules(*world.rules), m_ways{std::vector<Way>(m_rules.goods.size())},
      m_needs{std::vector<int>(m_rules.goods.size())}
{
    findWaysFromTheLand();
    // A way that rests on what happens to be in store is taken only where there is no other.
    for (const bool fromStores : {false, true})
        while (findWaysInWorkshops(fromStores)) {
        }
    needForHouseholds();
    needForBuilding();
    needForExport(strategy);
}

bool Economy::canRun(const RecipeRule& recipe) const
{
    return std::ranges::all_of(recipe.inputs, [&](const Goods& input) { return canHave(input); });
}

void Economy::findWaysFromTheLand()
{
    for (const FeatureRule& feature : m_rules.features)
        if (feature.yield.good && feature.growMonths > 0)
            m_ways[feature.yield.good].known = true;
    for (const CropRule& crop : m_rules.crops)
        if (m_world.state.town.seeds[m_rules.crops.kindOf(crop)])
            m_ways[crop.yield.good].known = true;
}

bool Economy::findWaysInWorkshops(bool fromStores)
{
    bool found = false;
    const auto canBeHad = [&](const Goods& input) { return fromStores ? canHave(input) : canMake(input.good); };
    for (const BuildingRule& rule : m_rules.buildings) {
        if (rule.recipes.empty() || !hasOrMayBuild(m_world, rule))
            continue;
        for (const RecipeKind kind : rule.recipes) {
            Way& way = m_ways[m_rules[kind].outputs.front().good];
            if (!way.known && std::ranges::all_of(m_rules[kind].inputs, canBeHad)) {
                way = {true, m_rules.buildings.kindOf(rule), kind};
                found = true;
            }
        }
    }
    return found;
}

void Economy::need(GoodKind good, int amount, int depth)
{
    constexpr int longestChain = 6;
    constexpr std::int64_t most = 10'000'000;
    m_needs[good] = static_cast<int>(std::min(std::int64_t{m_needs[good]} + amount, most));
    if (!m_ways[good].recipe || depth == longestChain)
        return;
    const RecipeRule& recipe = m_rules[m_ways[good].recipe];
    for (const Goods& input : recipe.inputs)
        need(input.good,
             static_cast<int>(std::min(1 + std::int64_t{amount} * input.amount / recipe.outputs.front().amount, most)),
             depth + 1);
}

void Economy::needForHouseholds()
{
    for (const StandingRule& standing : m_rules.standings) {
        if (standing.level == 1 || !hasRank(m_world, standing.rank))
            continue;
        const int rising = 3 + householdsFrom(m_world, standing.level - 1) / 10;
        for (const WantKind kind : standing.wants) {
            const WantRule& want = m_rules[kind];
            const auto made = std::ranges::find_if(want.goods, [&](GoodKind good) { return canMake(good); });
            if (!want.goods.empty())
                need(made != want.goods.end() ? *made : want.goods.front(),
                     yearlyUse(m_world, kind) + rising * want.perYear);
        }
        for (const BuildingRule& home : m_rules.buildings)
            if (home.standing == m_rules.standings.kindOf(standing))
                for (const Goods& material : home.cost)
                    need(material.good, material.amount * rising / 2);
    }
}

/// What stands as a site, and a share of what is open and has never been built.
void Economy::needForBuilding()
{
    constexpr int yearsToBuildAll = 6;
    for (const BuildingRule& rule : m_rules.buildings)
        if (rule.rank && hasOrMayBuild(m_world, rule) && buildingsOf(m_world, m_rules.buildings.kindOf(rule)).empty())
            for (const Goods& material : rule.cost)
                need(material.good, 1 + material.amount / yearsToBuildAll);
    for (const BuildingRole role : {BuildingRole::UrgentSite, BuildingRole::Site}) {
        buildingsIn(m_world, role).forEachIn(mapArea(m_world), [&](BuildingId id) {
            const Building& site = m_world.state.buildings[id];
            if (!site.condemned)
                for (const Goods& material : materialsOf(m_world, site))
                    need(material.good, material.amount);
        });
    }
    forEachGreatWork(m_world, [&](const Building& work) {
        if (const StageRule* stage = presentStageOf(m_rules, work))
            for (const Goods& material : stage->cost)
                need(material.good,
                     1 + static_cast<int>(material.amount * ticksPerYear / std::max(stage->shortest, ticksPerYear)));
    });
    for (const GoodKind good : boardOf(m_world, Board::ForMending).posted())
        need(good, 1);
}

void Economy::needForExport(Strategy strategy)
{
    constexpr int worthPerHead = 60;
    if (!anyoneServes(m_world, Facility::Trade))
        return;
    if (strategy == Strategy::Craft) {
        std::vector<GoodKind> wares = firstWares(m_rules);
        std::erase_if(wares, [&](GoodKind good) { return !canMake(good); });
        if (!wares.empty())
            m_exports = {std::ranges::max(wares, {}, [&](GoodKind good) { return m_rules[good].value; })};
    }
    for (const GoodRule& rule : m_rules.goods) {
        constexpr int leastWorthDigging = 8;
        const GoodKind good = m_rules.goods.kindOf(rule);
        if (strategy == Strategy::Mining && makerOf(good) && m_rules[makerOf(good)].deposit > 0 &&
            rule.value >= leastWorthDigging)
            m_exports.push_back(good);
    }
    for (const GoodKind good : m_exports)
        need(good, population(m_world) * worthPerHead / (m_rules[good].value * static_cast<int>(m_exports.size())));
}

} // namespace steading::advice
