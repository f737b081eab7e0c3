#include "game/rules/products.h"
#include "game/rules/rule_files.h"
#include "game/rules/update.h"
#include "game/sim/behaviours/registry.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::older_mods_test {
namespace {

/// As docs/modding.md of release 0.1.0 has it.
constexpr std::string_view apiary = R"(
[goods.honey]
name = "Honey"
storage = "food"
use = "food"
group = "fruit"
weight = 2
value = 4

[professions.beekeeper]
name = "Beekeeper"

[recipes.honey]
name = "Take honey"
outputs = { honey = 12 }
seconds = 60

[buildings.apiary]
name = "Apiary"
about = "Honey keeps for ever, and merchants prize it."
group = "food"
size = [3, 3]
cost = { log = 8 }
build_seconds = 60
work = "craft"
recipes = ["honey"]
profession = "beekeeper"
posts = 1
pose = "pick"
)";

Rules under(std::string_view mod)
{
    Result<Rules> rules = loadRules(std::array{RuleText{"mod.toml", std::string(mod)}});
    if (!rules)
        throw std::runtime_error(rules.error().english());
    return *std::move(rules);
}

const BuildingRule& building(const Rules& rules, std::string_view key)
{
    return rules.buildings.entries.at(rules.buildings.find(key).index());
}

bool makes(const Rules& rules, std::string_view maker, std::string_view good)
{
    return std::ranges::count(productsOf(rules, building(rules, maker)), rules.goods.find(good)) > 0;
}

/// The keys of the homes that it rises through.
QStringList homesAbove(const Rules& rules, std::string_view home)
{
    QStringList keys;
    for (BuildingKind next = building(rules, home).risesTo; next; next = rules[next].risesTo)
        keys << QString::fromStdString(rules[next].key);
    return keys;
}

std::string homeOf(std::string_view key, std::string_view size, int beds)
{
    return "[buildings." + std::string(key) +
           "]\nname = 'Home'\ngroup = 'homes'\nbuild_seconds = 9\nsize = " + std::string(size) +
           "\nbeds = " + std::to_string(beds) + '\n';
}

} // namespace

class OlderModsTest : public QObject {
    Q_OBJECT

private slots:
    void aDefinitionInheritsNothingAndTheGamesEntryStays()
    {
        const Rules rules = under(apiary);
        const BuildingRule& own = building(rules, "apiary");
        QVERIFY(!own.rank && own.opens.empty() && own.flammability == 0 && own.size == Cell::at(3, 3));
        QCOMPARE(own.recipes.size(), 1U);
        QCOMPARE(rules[own.recipes.front()].key, "honey");
        QCOMPARE(rules[own.recipes.front()].outputs.front().amount, 12);
        QVERIFY(rules[rules.goods.find("honey")].basis == TargetBasis::Total);

        const Rules plain = *loadRules();
        const BuildingKind games = plain.buildings.find("apiary");
        QCOMPARE(rules[games].key, "apiary_2");
        QVERIFY(rules[games].rank == plain[games].rank && rules[games].recipes == plain[games].recipes);
        QVERIFY(makes(rules, "apiary_2", "wax") && makes(rules, "apiary_2", "honey"));
        QCOMPARE(rules.goods.keys(), plain.goods.keys());
    }

    void everyLaterBuildingGoodAndTradeCanBeDefinedAgain()
    {
        const Rules plain = *loadRules();
        std::string mod;
        for (const BuildingRule& rule : plain.buildings)
            if (rule.rank)
                mod += "[buildings." + rule.key + "]\nname = 'Own'\ngroup = 'town'\nsize = [2, 2]\nbuild_seconds = 1\n";
        for (const char* key : {"planks", "candle", "salt", "bell", "wine", "cheese", "beer", "flax", "wagon"})
            mod += std::string("[goods.") + key + "]\nname = 'Own'\nstorage = 'wares'\nweight = 100\nvalue = 1\n";
        mod += "[professions.chandler]\nname = 'Own'\n";
        const Rules rules = under(mod);
        for (const BuildingRule& rule : plain.buildings) {
            const BuildingRule& games = rules[plain.buildings.kindOf(rule)];
            QVERIFY(games.name == rule.name && games.rank == rule.rank && games.risesTo == rule.risesTo);
            QVERIFY(!rule.rank || (building(rules, rule.key).name == "Own" && !building(rules, rule.key).rank));
        }
        QVERIFY(!rules[rules.professions.find("chandler")].standing);
    }

    void aModsOwnEntriesGoOnNamingEachOther()
    {
        const Rules rules = under(homeOf("town_house", "[4, 4]", 12) +
                                  "[buildings.stone_house]\nupgrade = 'town_house'\n"
                                  "[crops.flax]\nname = 'Own'\nyields = { wool = 3 }\ngrow_months = 3\n"
                                  "least_warmth = 1\nprice = 5\n[starts.hard]\nseeds = ['flax']");
        QCOMPARE(rules[building(rules, "stone_house").upgrade].beds, 12);
        QCOMPARE(homesAbove(rules, "cottage"), QStringList({"gabled_house", "town_house_2", "mansion"}));
        QCOMPARE(rules[rules[rules.starts.find("hard")].seeds.front()].name, "Own");
        QVERIFY(makes(rules, "field", "flax"));
    }

    void aChangeThatIsNoDefinitionReachesTheGamesEntry()
    {
        const Rules plain = *loadRules();
        for (const std::string& mod : {std::string("[buildings.apiary]\nname = 'Bee garden'\nposts = 1"),
                                       "schema = 2\n" + std::string(apiary)}) {
            const Rules rules = under(mod);
            QCOMPARE(rules.buildings.keys(), plain.buildings.keys());
            QVERIFY(building(rules, "apiary").posts == 1 && building(rules, "apiary").rank);
        }
    }

    void anUpdateKeepsTheModsEntryWhereItWas()
    {
        const Rules modded = under(apiary);
        const Rules once = *withThisReleasesContent(modded);
        for (const Rules& rules : {once, *withThisReleasesContent(once)}) {
            QCOMPARE(rules.buildings.keys(), modded.buildings.keys());
            QCOMPARE(rules.recipes.keys(), modded.recipes.keys());
            QVERIFY(!building(rules, "apiary").rank && building(rules, "apiary_2").rank);
        }
    }

    void aReplacedListKeepsWhatTheGameHasAddedSince()
    {
        const std::string lists =
            "[livestock.sheep]\ncarcass = { mutton = 5 }\n[livestock.cattle]\ncarcass = { beef = 5 }\n"
            "[buildings.brewery]\nrecipes = ['berry_ale']\n";
        const Rules rules = under(lists);
        QVERIFY(makes(rules, "pasture", "tallow") && makes(rules, "brewery", "mead"));
        QVERIFY(!makes(rules, "pasture", "hide"));
        QCOMPARE(std::ranges::count(building(rules, "brewery").recipes, rules.recipes.find("barley_ale")), 0);
        QVERIFY(!makes(under("schema = 2\n" + lists), "pasture", "tallow"));
    }

    void changedHomesStillRise()
    {
        const Rules rules =
            under("[buildings.cottage]\nsize = [5, 3]\nbeds = 8\n[buildings.stone_house]\nsize = [5, 3]");
        for (const char* home : {"cottage", "stone_house"})
            QCOMPARE(homesAbove(rules, home), QStringList({"gabled_house", "town_house", "mansion"}));
        QVERIFY(building(rules, "mansion").size == Cell::at(5, 3));
        QCOMPARE(building(rules, "gabled_house").beds, 8);
    }

    void addedHomesRiseToo()
    {
        const Rules rules =
            under(homeOf("hut", "[3, 3]", 4) + homeOf("cabin", "[4, 4]", 4) + homeOf("row", "[4, 4]", 8));
        QCOMPARE(homesAbove(rules, "hut"), QStringList({"hut_gabled_house", "hut_town_house", "hut_mansion"}));
        QCOMPARE(homesAbove(rules, "cabin"), QStringList({"gabled_house", "town_house", "mansion"}));
        QCOMPARE(homesAbove(rules, "row"), QStringList({"row_gabled_house", "town_house", "mansion"}));
        QCOMPARE(withThisReleasesContent(rules)->buildings.keys(), rules.buildings.keys());
    }

    void aMarketOfItsOwnIsAMarket()
    {
        const Rules rules =
            under("[buildings.market]\nservice = 'none'\n[buildings.stall]\nname = 'Stall'\n"
                  "group = 'storage'\nsize = [2, 2]\nbuild_seconds = 9\ncapacity = 900\nwork = 'stock'\n"
                  "profession = 'vendor'\nposts = 1\nstint_seconds = 9\nsupplies = { bread = 20 }");
        for (const char* key : {"market", "stall"})
            QVERIFY(building(rules, key).service == rules.services.find("market"));
    }

    void weakerPeopleCanCarryTheLaterGoods()
    {
        const Rules rules = under("[body]\ncarry_weight = 40");
        QCOMPARE(rules[rules.goods.find("bell")].weight, 40);
    }
};
STEADING_SUITE(OlderModsTest);

} // namespace steading::older_mods_test

#include "older_mods_test.moc"
