#include "game/conditions/condition.h"
#include "game/goals/scenarios.h"
#include "game/play/game.h"
#include "game/play/summary.h"
#include "game/rules/formula/rule_formula.h"
#include "game/worldgen/start.h"
#include "tests/runner/suite.h"

#include <QTest>
#include <fmt/format.h>

namespace steading::conditions::condition_test {

class ConditionTest : public QObject {
    Q_OBJECT

    World m_world;

    Citizen& citizen(std::size_t slot) { return m_world.state.citizens.rows[slot]; }

    /// "true", "false", or the error.
    std::string verdict(std::string_view text) const
    {
        const auto condition = Condition::compile(text, *m_world.rules);
        return !condition ? condition.error().english() : condition->holds(m_world) ? "true" : "false";
    }

    std::string filtered(std::string_view table, std::size_t slot, std::string_view text) const
    {
        const auto filter = RowFilter::compile(text, *m_world.rules, table, RowFilter::OtherWords::Unequal);
        return !filter ? filter.error().english() : filter->accepts(m_world, slot) ? "true" : "false";
    }

    std::int64_t amount(std::string_view text) const
    {
        return Quantity::compile(text, *m_world.rules)->numberIn(m_world).value();
    }

private slots:
    void initTestCase()
    {
        m_world = *foundWorld({.seed = 7, .town = TownSize::Small});
        for (Citizen& one : m_world.state.citizens)
            one.hunger = 10;
        citizen(2).hunger = 90;
        citizen(2).health = 3;
        citizen(2).idle = Reason::Ill;
        citizen(2).stage = LifeStage::Elder;
        citizen(2).partner = m_world.state.citizens.idAt(0);
        citizen(2).mother = {};
        m_world.state.names[0] = "Stoke-on-Trent";
        m_world.state.town.progress.renown = -5;
        m_world.state.seed = UINT64_MAX;
    }

    void conditionsHold_data()
    {
        QTest::addColumn<QString>("text");
        for (const char* text : {
                 // As release 1 wrote them.
                 "citizens[2].hunger>80",
                 "citizens[2].hunger > citizens[2].partner.hunger AND citizens[2].stage == Elder",
                 "tick < 0 and tick = 0 or citizens[2].mother == none",
                 "not (citizens[2].hunger < 90 || citizens[2].stage != elder) && Old_est > 0",
                 "not citizens[2].mother.hunger != 1",
                 "citizens[2].hunger != citizens[2].mother.hunger",
                 "not citizens[2].stage > adult and citizens[2].stage >= elder and citizens[2].stage > 0",
                 "town.progress.renown == -5 and town.progress.renown>-6 and town.progress.renown<-4.5",
                 "citizens[2].hunger < 90.5 and citizens[2].hunger > 89.5 and citizens[2].hunger == 9e1",
                 "citizens[2].hunger > 1e-3 and tick < 1e300 and seed > 1e19",
                 "names[0] == stoke-on-trent and names[0] == \"Stoke-on-Trent\"",
                 "(names[0] != C++) and names[0] != and and names[0] != count and names[0] != a,b",
                 "not surface[-1,2].road == none and surface[1,2].road == none",
                 "hash != 0 and hash == hash and centre.0 == town.centre.x",
                 // A word that the left can be is that word, though the summary has a field of that name.
                 "citizens[2].idle == ill and citizens[2].partner == citizens[0]",
                 // Sums and tables.
                 "citizens[2].hunger - citizens[0].hunger == 80 and 80 == citizens[2].hunger-citizens[0].hunger",
                 "1+2 -4 == -1 and 9 - (3 - 1) == 7 and -(1 + 1) < -1.5 and -0.5 < 0 and (1 + 1) == 2",
                 "not citizens[2].mother.hunger + 1 != 0 and not 0 != citizens[2].mother.hunger + 1",
                 "any(citizens, hunger > 80) and not all(citizens, hunger > 80) and ALL(citizens where hunger >= 10)",
                 "count(citizens) == population and count(citizens, hunger > 80) == 1",
                 "sum(citizens, hunger - 10) == 80 and sum(citizens, hunger, health == 3) == 90",
                 "sum(buildings, stock.log) <= stock.log and count(buildings, kind == barn) == placed.barn",
                 "all(roadworks, tick < 0) and not any(roadworks, tick >= 0)",
                 "count(surface, road == none) > 1000",
                 "any(citizens, count(herds) > 0 and any(buildings, hunger == 90 and stage == finished))",
             })
            QTest::newRow(text) << text;
    }

    void conditionsHold()
    {
        QFETCH(const QString, text);
        QCOMPARE(verdict(text.toStdString()), "true");
        QCOMPARE(verdict("not (" + text.toStdString() + ")"), "false");
    }

    void aMistakeIsNamed_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("error");
        for (const auto& [text, error] : {
                 std::pair{"tick >> 3", "expected one of == != < <= > >=, not '>>'"},
                 {"(tick > 3", "expected ')' after '3'"},
                 {"tick > 3 4", "expected 'and' or 'or', not '4'"},
                 {"tick and tick > 3", "expected one of == != < <= > >=, not 'and'"},
                 {"tick + > 3", "expected a value, not '>'"},
                 {"", "expected a field after ''"},
                 {"stock.lgo > 1", "'stock.lgo' is neither in the summary nor in the state; did you mean 'stock.log'?"},
                 {"tick > births-daeths",
                  "'daeths' is neither in the summary nor in the state; did you mean 'deaths'?"},
                 {"citizens[0].stage == eldr", "citizens[0].stage is never 'eldr'; did you mean 'elder'?"},
                 {"any(citizens, hungr > 1)", "Citizen has no field 'hungr'; did you mean 'hunger'?"},
                 {"any(citizens)", "expected ',', not ')'"},
                 {"count(tick) > 1", "'tick' is not a table, such as citizens or buildings"},
                 {"most(citizens) > 1", "'most' is not one of any, all, count, sum"},
                 {"sum(citizens, home) > 1", "'home' is not a whole number"},
                 {"tick + 0.5 > 1", "'0.5' is not a whole number"},
                 {"(tick > 1) + 1 > 1", "'tick > 1' is true or false, and no number"},
                 {"any(herds, any(herds, count(herds) > 0))", "'count(herds)' lies within too many other tables"},
             })
            QTest::newRow(text) << text << error;
    }

    void aMistakeIsNamed()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, error);
        QCOMPARE(QString::fromStdString(verdict(text.toStdString())), error);
    }

    void noTextIsDeepEnoughToOverflowTheStack()
    {
        for (const std::string& part : std::vector<std::string>{"(", "-", "not ", "1+", "1>1 or ", "any(herds,"}) {
            std::string text;
            for (int count = 0; count < 100'000; ++count)
                text += part;
            QCOMPARE(verdict(text + "1 > 1"), "the condition is too long");
        }
    }

    void findingsNameTheValuesAndTheDecidingRow()
    {
        const auto condition = Condition::compile(
            "all(citizens, hunger < 50) and renown + renown > count(roadworks) or citizens[999].chill > 1",
            *m_world.rules);
        QCOMPARE(condition->findings(m_world).english(), "for citizens[2], hunger is 90 and renown is -5 and "
                                                         "count(roadworks) is 0 and there is no citizens[999].chill");
    }

    void inAFilterANameOfRowsIsNeverTheTowns()
    {
        QCOMPARE(filtered("citizens", 2, "health == 3 and idle == ill and partner == citizens[0]"), "true");
        QCOMPARE(filtered("citizens", 2, "hunger > population - 100"), "true");
        QVERIFY(filtered("buildings", 0, "health >= 0").starts_with("Building has no field 'health'"));
        QVERIFY(filtered("citizens", 0, "stock.log >= 0").starts_with("Citizen has no field 'stock'"));
        QCOMPARE(filtered("citizens", 2, "stage == finished or stage == elder"), "true");
        QCOMPARE(filtered("buildings", 0, "stage == finished or stage == elder"), "true");
        QCOMPARE(filtered("buildings", 0, "stage != elder"), "true");
    }

    void everyFieldOfTheSummaryReadsAsItIsPrinted()
    {
        const play::Summary summary = play::summaryOf(m_world);
        for (const auto& [name, figure] : summary.figures)
            QVERIFY2(amount(name) == figure, name.c_str());
        QCOMPARE(verdict("hash == " + summary.hash), "true");
    }

    void theFieldsThatRulesCanNameMeanWhatTheirPathsDo()
    {
        int compared = 0;
        for (const auto& [table, mechanism] : m_world.rules->registry->tables.all()) {
            for (const auto& [key, field] : mechanism.fields) {
                const std::string name = field.keys ? key + field.keys(*m_world.rules).front() : key;
                std::vector<std::string> texts{fmt::format("sum({}, {})", table, name)};
                if (const auto words = field.words ? field.words(*m_world.rules) : texts;
                    field.words && !words.empty()) {
                    texts.clear();
                    for (const std::string& word : words)
                        texts.push_back(fmt::format("count({}, {} == {})", table, name, word));
                }
                for (const std::string& text : texts) {
                    const auto inRules = compileForRules(text, formula::Form::TestOrAmount, *m_world.rules);
                    QVERIFY2((*inRules)->of(m_world) == amount(text), text.c_str());
                    ++compared;
                }
            }
        }
        QVERIFY(compared > 50);
    }

    void rulesCannotNamePathsOrTheChronicle()
    {
        const auto errorOf = [&](std::string_view text) {
            return compileForRules(text, formula::Form::Test, *m_world.rules).error().english();
        };
        QCOMPARE(errorOf("citizens[0].hunger > 1"),
                 "'citizens[0].hunger' is a path, which only goals and scripts can name");
        QCOMPARE(errorOf("events.born > 1"), "'events.born' is not a figure of a town");
        QCOMPARE(errorOf("any(herds, tick > 1)"), "'herds' is not one of buildings, citizens");
    }

    void theChronicleAndTheScenarioNeedAHistory()
    {
        const play::Game game = *play::Game::start({.scenario = goals::builtInScenarios().front().key}, {});
        const auto condition = Condition::compile("scenario.won + scenario.lost + no_rewind + events.died == 0 and "
                                                  "scenario.ends > tick",
                                                  *game.world().rules);
        QVERIFY(condition->holds(game.subject()) && !condition->holds(game.world()));
        const play::Game copy(game.world().rules, game.world().state, game.backdrop(), game.history().position());
        QVERIFY(condition->holds(copy.subject()));
    }
};
STEADING_SUITE(ConditionTest);

} // namespace steading::conditions::condition_test

#include "condition_test.moc"
