// The game's own content hangs together: nothing is asked for that cannot be had, and nothing is made for no purpose.
#include "game/rules/products.h"
#include "game/sim/behaviours/registry.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <map>
#include <set>

namespace steading::chains_test {
namespace {

using GoodSet = std::set<GoodKind>;

void add(GoodSet& goods, const std::vector<Goods>& more)
{
    for (const Goods& some : more)
        goods.insert(some.good);
}

bool hasAll(const GoodSet& goods, const std::vector<Goods>& asked)
{
    return std::ranges::all_of(asked, [&](Goods some) { return goods.contains(some.good); });
}

int levelOf(const Rules& rules, RankKind rank)
{
    return rank ? rules[rank].level : 1;
}

/// A home that is only risen to opens with its standing.
int levelOf(const Rules& rules, const BuildingRule& building)
{
    return levelOf(rules, building.standing ? rules[building.standing].rank : building.rank);
}

/// What is spared whichever neighbours the seed draws.
GoodSet surelySpared(const Rules& rules, int level)
{
    std::map<std::string, std::map<GoodKind, int>> sparedIn;
    std::map<std::string, int> rivals;
    for (const NeighbourRule& neighbour : rules.neighbours) {
        ++rivals[neighbour.place];
        for (const Goods& spare : neighbour.spares)
            sparedIn[neighbour.place][spare.good] += levelOf(rules, neighbour.rank) <= level ? 1 : 0;
    }
    GoodSet goods;
    for (const auto& [place, spared] : sparedIn)
        for (const auto& [good, count] : spared)
            if (count == rivals[place])
                goods.insert(good);
    return goods;
}

/// What a town of this rank can come by, from bare land and these goods, in a valley with no lodes.
GoodSet obtainable(const Rules& rules, int level, GoodSet goods)
{
    for (const FeatureRule& feature : rules.features)
        if (feature.yield.good)
            goods.insert(feature.yield.good);
    for (std::size_t before = 0; std::exchange(before, goods.size()) != goods.size();) {
        for (const RecipeKind craft : rules.households.crafts)
            if (hasAll(goods, rules[craft].inputs))
                add(goods, rules[craft].outputs);
        for (const BuildingRule& building : rules.buildings) {
            if (building.lode || levelOf(rules, building) > level || !hasAll(goods, building.cost))
                continue;
            if (building.recipes.empty())
                for (const GoodKind good : productsOf(rules, building))
                    goods.insert(good);
            for (const RecipeKind recipe : building.recipes)
                if (hasAll(goods, rules[recipe].inputs))
                    add(goods, rules[recipe].outputs);
        }
    }
    return goods;
}

GoodSet goodsInUse(const Rules& rules)
{
    GoodSet goods;
    for (const GoodRule& good : rules.goods)
        if (good.use != Use::None)
            goods.insert(rules.goods.kindOf(good));
    for (const RecipeRule& recipe : rules.recipes)
        add(goods, recipe.inputs);
    for (const BuildingRule& building : rules.buildings) {
        add(goods, building.cost);
        for (const StageRule& stage : building.stages)
            add(goods, stage.cost);
    }
    for (const VesselRule& vessel : rules.vessels)
        add(goods, vessel.cost);
    for (const WantRule& want : rules.wants)
        goods.insert(want.goods.begin(), want.goods.end());
    for (const NeedRule& need : rules.needs)
        goods.insert(need.goods.begin(), need.goods.end());
    return goods;
}

/// The keys of the entries that fail, so that one run names them all.
template <class Rule, class Holds>
QString failing(const Table<Rule>& table, const Holds& holds)
{
    QStringList keys;
    for (const Rule& rule : table)
        if (!holds(rule))
            keys << QString::fromStdString(rule.key);
    return keys.join(", ");
}

} // namespace

class ChainsTest : public QObject {
    Q_OBJECT

    GoodSet hadAt(int level) const { return obtainable(m_rules, level, surelySpared(m_rules, level)); }
    int highest() const { return static_cast<int>(m_rules.ranks.size()); }

    const Rules m_rules = *loadRules();

private slots:
    void everyGoodCanBeMadeOrBoughtInAnyValley()
    {
        const GoodSet had = hadAt(highest());
        QCOMPARE(failing(m_rules.goods, [&](const GoodRule& good) { return had.contains(m_rules.goods.kindOf(good)); }),
                 "");
    }

    void everyGoodHasAUseInTheTown()
    {
        const GoodSet used = goodsInUse(m_rules);
        QCOMPARE(
            failing(m_rules.goods, [&](const GoodRule& good) { return used.contains(m_rules.goods.kindOf(good)); }),
            "");
    }

    void everyRecipeHasABuildingOrIsFollowedAtHome()
    {
        const auto isFollowed = [&](const RecipeRule& recipe) {
            const RecipeKind kind = m_rules.recipes.kindOf(recipe);
            return std::ranges::count(m_rules.households.crafts, kind) > 0 ||
                   std::ranges::any_of(m_rules.buildings, [&](const BuildingRule& building) {
                       return std::ranges::count(building.recipes, kind) > 0;
                   });
        };
        QCOMPARE(failing(m_rules.recipes, isFollowed), "");
    }

    void everyTradeHasAPost()
    {
        const auto hasPost = [&](const ProfessionRule& rule) {
            const ProfessionKind trade = m_rules.professions.kindOf(rule);
            return trade == m_rules.labourer || trade == m_rules.builder ||
                   std::ranges::any_of(m_rules.buildings, [&](const BuildingRule& building) {
                       return building.buildable && building.profession == trade;
                   });
        };
        QCOMPARE(failing(m_rules.professions, hasPost), "");
    }

    void everyMineralHasAMineThatOnlyItAllows()
    {
        const auto isWorked = [&](const MineralRule& mineral) {
            return std::ranges::count(m_rules.buildings, m_rules.minerals.kindOf(mineral), &BuildingRule::lode) > 0;
        };
        QCOMPARE(failing(m_rules.minerals, isWorked), "");
    }

    void aBuildingCanBeBuiltStaffedAndWorkedAtTheRankThatOpensIt()
    {
        const auto canBeBuilt = [&](const BuildingRule& building) {
            return hasAll(hadAt(levelOf(m_rules, building)), building.cost);
        };
        const auto canBeStaffed = [&](const BuildingRule& building) {
            const StandingKind asked = building.profession ? m_rules[building.profession].standing : StandingKind{};
            return !asked || levelOf(m_rules, m_rules[asked].rank) <= levelOf(m_rules, building);
        };
        const auto canBeWorked = [&](const BuildingRule& building) {
            const GoodSet had = hadAt(levelOf(m_rules, building));
            const auto isSupplied = [&](RecipeKind recipe) { return hasAll(had, m_rules[recipe].inputs); };
            return (building.worksOn != WorksOn::Recipes || std::ranges::any_of(building.recipes, isSupplied)) &&
                   (!building.vessel || hasAll(had, m_rules[building.vessel].cost));
        };
        QCOMPARE(failing(m_rules.buildings, canBeBuilt), "");
        QCOMPARE(failing(m_rules.buildings, canBeStaffed), "");
        QCOMPARE(failing(m_rules.buildings, canBeWorked), "");
    }

    void aStandingsWantsCanBeMetAtItsRank()
    {
        const auto canBeMet = [&](const StandingRule& standing) {
            const int level = levelOf(m_rules, standing.rank);
            const GoodSet had = hadAt(level);
            return std::ranges::all_of(standing.wants, [&](WantKind kind) {
                const WantRule& want = m_rules[kind];
                const auto serves = [&](const BuildingRule& building) {
                    return building.service == want.service && levelOf(m_rules, building) <= level;
                };
                return (want.goods.empty() ||
                        std::ranges::any_of(want.goods, [&](GoodKind good) { return had.contains(good); })) &&
                       (!want.service || std::ranges::any_of(m_rules.buildings, serves));
            });
        };
        QCOMPARE(failing(m_rules.standings, canBeMet), "");
    }

    void aVillageNeedsNothingFromAbroad()
    {
        const int village = m_rules[m_rules.ranks.find("village")].level;
        const GoodSet had = obtainable(m_rules, village, {});
        const auto canBeBuilt = [&](const BuildingRule& building) {
            return levelOf(m_rules, building) > village || hasAll(had, building.cost);
        };
        QCOMPARE(failing(m_rules.buildings, canBeBuilt), "");
    }
};
STEADING_SUITE(ChainsTest);

} // namespace steading::chains_test

#include "chains_test.moc"
