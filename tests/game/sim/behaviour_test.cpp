// What a mod can do with the tables of behaviour, in TOML alone.
#include "game/base/fields.h"
#include "game/platform/read_file.h"
#include "game/rules/rule_files.h"
#include "game/sim/behaviours/registry.h"
#include "game/sim/jobs/searches.h"
#include "game/world/edit/fit_to_rules.h"
#include "game/world/invariants.h"
#include "game/world/people/wellbeing.h"
#include "game/worldgen/start.h"
#include "tests/game/sim/tiny_world.h"
#include "tests/runner/suite.h"

#include <QTest>
#include <fmt/format.h>

namespace steading::behaviour_test {
namespace {

std::string candlesMod()
{
    return *readTextFile(qEnvironmentVariable("STEADING_SOURCE").toStdString() + "/tests/mods/candles/candles.toml");
}

std::string errorIn(const std::string& mod)
{
    const Result<Rules> rules = loadRules(std::array{RuleText{"mod.toml", mod}});
    return rules ? "" : rules.error().english();
}

/// So many goods, each with its own trade, recipe and workshop.
std::string manyTrades(int count)
{
    std::string mod;
    for (int n = 0; n < count; ++n)
        mod += fmt::format("[goods.g{0}]\nname = 'G'\nstorage = 'wares'\nweight = 1\nvalue = 1\n"
                           "[professions.p{0}]\nname = 'P'\n"
                           "[recipes.r{0}]\nname = 'R'\noutputs = {{ g{0} = 3 }}\nseconds = 5\n"
                           "[buildings.b{0}]\nname = 'B'\ngroup = 'crafts'\nsize = [3, 3]\nbuild_seconds = 1\n"
                           "work = 'craft'\nrecipes = ['r{0}']\nprofession = 'p{0}'\nposts = 1\n",
                           n);
    return mod;
}

} // namespace

class BehaviourTest : public QObject {
    Q_OBJECT

private slots:
    void aChandlerMakesCandlesThatTheChapelBurns()
    {
        TinyWorld t({.mod = candlesMod()});
        t.provide();
        t.built("chandlery", 14, 24);
        const BuildingId chapel = t.built("chapel", 30, 18);
        const CitizenId first = t.person(20, 28);
        t.person(21, 28);
        t.person(22, 28);
        const CitizenId child = t.person(23, 28, 3);
        const int before = happinessLevel(t.world, first);
        QVERIFY(t.runUntil([&] { return t.monthsLeft(first, "candles") == 6; }, months(4)));
        QVERIFY(t.stock(chapel, "taper") > 0 && t.account("taper").used > 0);

        t.monthsLeft(first, "worship") = 0;
        const int lit = happinessLevel(t.world, first);
        t.monthsLeft(first, "candles") = 0;
        QCOMPARE(lit - happinessLevel(t.world, first), 8);
        QVERIFY(lit > before);
        QCOMPARE(t.monthsLeft(child, "candles"), 0);
    }

    void aNeedGoesUnmetWithoutItsGoodsAndWearsOff()
    {
        TinyWorld t({.mod = candlesMod() + "[needs.candles.lacking]\nhappiness = -5\n"});
        t.provide();
        t.built("chapel", 30, 18);
        t.person(20, 28);
        const CitizenId visitor = t.person(21, 28);
        t.monthsLeft(visitor, "candles") = 2;
        const NeedKind candles = t.rules().needs.find("candles");
        QCOMPARE(shareWithNeedsMet(t.world)[candles.index()], 50);
        t.run(months(3));
        QVERIFY(t.monthsLeft(visitor, "worship") > 0);
        QCOMPARE(shareWithNeedsMet(t.world)[candles.index()], 0);

        std::vector<Influence> influences;
        happinessLevel(t.world, visitor, &influences);
        const auto lack =
            std::ranges::find(influences, decltype(Influence::cause)(&t.rules()[candles]), &Influence::cause);
        QVERIFY(lack != influences.end() && lack->points == -5);
    }

    void aModAddsAServiceAndANeedForIt()
    {
        TinyWorld t({.mod = "[services.baths]\nname = 'Baths'\nhappiness = 4\n"
                            "[needs.washing]\nname = 'Washing'\nmechanism = 'visit'\ntask = 'rest'\nservice = 'baths'\n"
                            "months = 3\n[jobs.rest]\nsteps = ['go_to_site', 'stay', 'finish']\n"
                            "[buildings.well]\nservice = 'baths'"});
        t.provide();
        const CitizenId bather = t.person(20, 28);
        QVERIFY(t.runUntil([&] { return static_cast<bool>(t[bather].home); }, months(1)));
        const int before = happinessLevel(t.world, bather);
        t.built("well", 34, 24);
        QCOMPARE(happinessLevel(t.world, bather), before + 4);
        QVERIFY(t.runUntil([&] { return t.monthsLeft(bather, "washing") == 3; }, months(2)));
    }

    void theOrderOfPrioritiesIsTheRules()
    {
        const auto firstTask = [](const std::string& order) {
            TinyWorld t({.map = {"T"}, .mod = "[priorities]\norder = " + order});
            t.provide();
            t.order(orders::Clear{{{0, 0}, {0, 0}}});
            const CitizenId hungry = t.person(20, 20);
            t[hungry].hunger = 60;
            t.runUntil([&] { return static_cast<bool>(t[hungry].job.task); }, seconds(1));
            return t.rules()[t[hungry].job.task].key;
        };
        QCOMPARE(firstTask("['survive', 'labour']"), "eat");
        QCOMPARE(firstTask("['labour', 'survive']"), "clear");
        QCOMPARE(firstTask("['school']"), "stroll");
    }

    void aRecipeTakesFourInputs()
    {
        TinyWorld t({.mod =
                         "[recipes.stew]\nname = 'Stew'\ninputs = { bean = 1, turnip = 2, apple = 3, firewood = 4 }\n"
                         "outputs = { ale = 1 }\nseconds = 5\n[buildings.brewery]\nrecipes = ['stew']"});
        t.provide();
        const BuildingId brewery = t.built("brewery", 14, 22);
        t.person(20, 28);
        QVERIFY(t.runUntil([&] { return t.account("ale").made > 0; }, months(3)));
        // Three batches' worth of each was fetched.
        for (const auto& [input, amount] : {std::pair{"bean", 1}, {"turnip", 2}, {"apple", 3}, {"firewood", 4}})
            QCOMPARE(t.stock(brewery, input), 2 * amount);
    }

    void theRulesHoldAThousandGoodsAndTrades()
    {
        TinyWorld t({.mod = manyTrades(1000)});
        t.provide();
        const BuildingId last = t.built("b999", 14, 24);
        const CitizenId worker = t.person(20, 28);
        QVERIFY(t.runUntil([&] { return t.stock(t.barn, "g999") > 0; }, months(1)));
        QCOMPARE(t.rules()[t[worker].profession].key, "p999");
        QCOMPARE(stockOf(t.world, t.barn).entries.size(), 5U);
        QVERIFY(stockOf(t.world, last).empty());
    }

    void aBuildingHasOnlyThePartsOfItsKind()
    {
        TinyWorld t;
        const BuildingId field = t.built("field", 4, 4);
        const BuildingId cottage = t.built("cottage", 30, 4);
        const BuildingId graveyard = t.built("graveyard", 30, 20);
        const BuildingParts& parts = t.world.state.buildingParts;
        QVERIFY(parts.farm.owners == std::vector{field} && parts.embers.owners == std::vector{cottage});
        QVERIFY(parts.graves.owners == std::vector{graveyard} && parts.batches.owners.empty());
        t.order(orders::Demolish{t[field].area});
        QVERIFY(parts.farm.owners.empty() && parts.farm.parts.empty());
    }

    void columnsFollowTheRulesByName()
    {
        TinyWorld t({.mod = "[columns.citizens]\npiety = 7"});
        const CitizenId citizen = t.person(5, 5);
        t.monthsLeft(citizen, "drink") = 3;
        const auto columnsUnder = [&](const std::string& mod) {
            Rules rules = *loadRules(std::array{RuleText{"mod.toml", mod}});
            rules.ground = t.rules().ground;
            fitToRules(t.world.state, rules);
            std::string text = checkState(rules, t.world.state) ? "" : "unsound ";
            for (const DeclaredColumn& column : t.world.state.citizenParts.columns.declared)
                text += fmt::format("{}={} ", column.name, column.values.at(0));
            return text;
        };
        QCOMPARE(columnsUnder(candlesMod() + "[columns.citizens]\nwit = 2\npiety = 9"),
                 "memories.remedy=0 memories.worship=0 memories.drink=3 memories.festivity=0 "
                 "memories.shoes=0 memories.bathing=0 memories.play=0 "
                 "memories.candles=0 vars.wit=2 vars.piety=7 ");
        QCOMPARE(columnsUnder("[columns.citizens]\nwit = 5"),
                 "memories.remedy=0 memories.worship=0 memories.drink=3 memories.festivity=0 "
                 "memories.shoes=0 memories.bathing=0 memories.play=0 "
                 "vars.wit=2 ");
    }

    void aModAddsAStartAndAClimate()
    {
        const RuleText mod{"mod.toml", "[starts.pair]\nname = 'A pair'\nfamilies = 1\nchildren = 0\n"
                                       "[climates.arctic]\nname = 'Arctic'\nsummer = -20\nwinter = -40\nswing = 0\n"
                                       "wetness = 0"};
        const Result<World> world = foundWorld({.climate = "arctic", .difficulty = "pair", .mod = {mod}});
        QVERIFY(world);
        QCOMPARE(population(*world), 2);
        QVERIFY(world->state.weather.temperature < -200);
        QCOMPARE(foundWorld({.climate = "artic", .mod = {mod}}).error().english(),
                 "'artic' is not a climate; choose from mild, fair, harsh, arctic");
    }

    void aKindOfWorkIsAFunctionAndATable()
    {
        Registry registry = gameRegistry();
        registry.work.add("keep_watch", {.find = [](Seeker& seeker, const Building& tower) {
                              return beginStint(seeker, tower, taskOf(seeker.rules, tower), tower.door);
                          }});
        std::vector<RuleText> texts = builtInRuleTexts();
        texts.push_back({"mod.toml", "[work.watch]\nname = 'Watch'\nmechanism = 'keep_watch'\ntask = 'stroll'\n"
                                     "[buildings.chapel]\nwork = 'watch'"});
        QVERIFY(!parseRules(texts));
        Result<Rules> rules = parseRules(texts, registry);
        QVERIFY(rules);

        TinyWorld t;
        rules->ground = t.rules().ground;
        t.world.rules = std::make_shared<const Rules>(*std::move(rules));
        t.provide();
        const BuildingId chapel = t.built("chapel", 30, 18);
        const CitizenId priest = t.person(20, 28);
        QVERIFY(t.runUntil([&] { return t[priest].job.task == t.task("stroll") && t[priest].job.site() == chapel; },
                           months(1)));
    }

    void aMistakeInBehaviourIsNamed_data()
    {
        QTest::addColumn<QString>("mod");
        QTest::addColumn<QString>("message");
        QTest::newRow("mechanism") << "[needs.worship]\nmechanism = 'vist'"
                                   << "mod.toml:2: needs.worship.mechanism: there is no 'vist'; did you mean 'visit'?";
        QTest::newRow("no mechanism") << "[needs.song]\nname = 'Song'\nmonths = 3"
                                      << "mod.toml:1: needs.song.mechanism: is missing";
        QTest::newRow("no service") << "[needs.song]\nname = 'S'\nmechanism = 'visit'\ntask = 'worship'\nmonths = 3"
                                    << "mod.toml:1: needs.song.service: is missing";
        QTest::newRow("no goods") << "[needs.song]\nname = 'S'\nmechanism = 'fetch'\ntask = 'equip'\nmonths = 3"
                                  << "mod.toml:1: needs.song.goods: is missing";
        QTest::newRow("taken")
            << "[needs.grief]\nname = 'G'\nmechanism = 'fetch'\ntask = 'equip'\nmonths = 3\nuse = 'drink'"
            << "mod.toml:1: needs.grief: is the name of one of a citizen's other memories";
        QTest::newRow("never met")
            << "[needs.worship]\ntask = 'rest'"
            << "mod.toml:2: needs.worship.task: must be a job whose steps end in 'finish', or the need is never met";
        QTest::newRow("take") << "[needs.remedy]\ntask = 'pave'"
                              << "mod.toml:2: needs.remedy.task: must be a job without the step 'take', since a need "
                                 "uses its goods where they lie";
        QTest::newRow("source")
            << "[needs.drink]\ntask = 'worship'"
            << "mod.toml:2: needs.drink.task: must be a job with the step 'go_to_source', since the need uses goods";
        QTest::newRow("site")
            << "[needs.worship]\ntask = 'drink'"
            << "mod.toml:2: needs.worship.task: must be a job with the step 'go_to_site', since the need uses no goods";
        const QString washing = "[needs.washing]\nname = 'W'\nmechanism = 'visit'\nmonths = 3\n";
        QTest::newRow("no building")
            << washing + "service = 'steam'\ntask = 'worship'\n[services.steam]\nname = 'B'"
            << "mod.toml:5: needs.washing.service: is the service of no building, so the need is never met";
        QTest::newRow("no supplies") << washing + "service = 'water'\ntask = 'drink'\ngoods = ['wool']"
                                     << "mod.toml:5: needs.washing.service: has no building with the need's goods "
                                        "among its supplies, so the need is never met";
        QTest::newRow("nobody")
            << "[needs.worship]\nwho = ['child', 'adult']"
            << "mod.toml:2: needs.worship.who: fits nobody, since a citizen must be all of these at once";
        QTest::newRow("option") << "[priorities]\norder = ['labor']"
                                << "mod.toml:2: priorities.order: there is no 'labor'; did you mean 'labour'?";
        QTest::newRow("trait") << "[options.fire]\nwho = ['adults']"
                               << "mod.toml:2: options.fire.who: there is no 'adults'; did you mean 'adult'?";
        QTest::newRow("five inputs") << "[recipes.ale]\ninputs = { log = 1, stone = 1, iron = 1, coal = 1, wool = 1 }"
                                     << "mod.toml:2: recipes.ale.inputs: may name at most 4 goods";
    }
    void aMistakeInBehaviourIsNamed()
    {
        QFETCH(const QString, mod);
        QFETCH(const QString, message);
        QCOMPARE(QString::fromStdString(errorIn(mod.toStdString())), message);
    }

    void noNeedCanTakeTheNameOfAFixedMemory()
    {
        std::vector<std::string_view> fields;
        boost::mp11::mp_for_each<FieldsOf<Memories>>([&](auto field) { fields.emplace_back(field.name); });
        QVERIFY(std::ranges::equal(fields, fixedMemories));
    }
};
STEADING_SUITE(BehaviourTest);

} // namespace steading::behaviour_test

#include "behaviour_test.moc"
