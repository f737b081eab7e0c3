#include "game/base/random.h"
#include "game/rules/rule_files.h"
#include "game/rules/rules.h"
#include "game/rules/translations.h"
#include "game/sim/behaviours/registry.h"
#include "game/world/indexes/place_index.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::rules_test {

class RulesTest : public QObject {
    Q_OBJECT

    static Result<Rules> withMod(const std::string& text)
    {
        std::vector<RuleText> texts = builtInRuleTexts();
        texts.push_back({"mod.toml", text});
        return parseRules(std::move(texts));
    }

private slots:
    void aModChangesSingleKeysAndAddsEntriesAtTheEnd()
    {
        const Rules plain = *loadRules();
        const Rules modded = *withMod(
            "[goods.log]\nvalue = 9\n[goods.amber]\nname = 'Amber'\nstorage = 'wares'\nweight = 1\nvalue = 50");
        const GoodKind log = plain.goods.find("log");
        QCOMPARE(modded[log].value, 9);
        QCOMPARE(modded[log].weight, plain[log].weight);
        QCOMPARE(modded.goods.find("amber").index(), plain.goods.size());
    }

    void aModBringsTranslations()
    {
        QVERIFY(translationsOf(*loadRules()).empty());
        const RuleTranslations expected{{"de", {{"Raw amber.", "Roher Bernstein."}}}, {"pt_BR", {{"Amber", "Âmbar"}}}};
        QVERIFY(translationsOf(*withMod("[translations.de]\n'Raw amber.' = 'Roher Bernstein.'\n"
                                        "[translations.pt_BR]\nAmber = 'Âmbar'")) == expected);
    }

    void aMistakeGetsItsFileLineAndKey_data()
    {
        QTest::addColumn<QString>("mod");
        QTest::addColumn<QString>("message");
        QTest::newRow("syntax") << "\n[goods.log\n" << "mod.toml:2: ";
        QTest::newRow("key") << "[goods.log]\n\nwieght = 2"
                             << "mod.toml:3: goods.log.wieght: is not a key that belongs here; did you mean 'weight'?";
        QTest::newRow("table") << "[bulidings.hut]"
                               << "mod.toml:1: bulidings: is not a key that belongs here; did you mean 'buildings'?";
        QTest::newRow("range") << "[goods.log]\nweight = 0"
                               << "mod.toml:2: goods.log.weight: must be a whole number from 1 to 100";
        QTest::newRow("fraction") << "[body]\nhungry_at = 1.5" << "mod.toml:2: body.hungry_at: must be a whole number";
        QTest::newRow("good") << "[buildings.barn]\ncost = { logs = 2 }"
                              << "mod.toml:2: buildings.barn.cost.logs: there is no 'logs'; did you mean 'log'?";
        QTest::newRow("missing") << "\n[goods.amber]\nname = 'Amber'" << "mod.toml:2: goods.amber.storage: is missing";
        QTest::newRow("language") << "[translations.German]"
                                  << "mod.toml:1: translations.German: is not the code of a language";
        QTest::newRow("translation") << "[translations.de]\nAmber = 3"
                                     << "mod.toml:2: translations.de.Amber: must be text";
        QTest::newRow("verb") << "[jobs.haul]\nsteps = ['fly']" << "mod.toml:2: jobs.haul.steps: there is no 'fly'";
        QTest::newRow("upgrade") << "[buildings.cottage]\nupgrade = 'barn'"
                                 << "mod.toml:1: buildings.cottage: its upgrade must have the same size";
    }
    void aMistakeGetsItsFileLineAndKey()
    {
        QFETCH(const QString, mod);
        QFETCH(const QString, message);
        const Result<Rules> rules = withMod(mod.toStdString());
        QVERIFY(!rules);
        QCOMPARE(QString::fromStdString(rules.error().english()).left(message.size()), message);
    }

    void thePlaceIndexAgreesWithLookingAtEverything()
    {
        RandomStream random;
        const auto anywhere = [&] {
            const int x = random.below(300);
            return Cell::at(x, random.below(200));
        };
        PlaceIndex<int> index;
        index.reset(200);
        std::vector<Cell> cells(60);
        for (std::uint32_t i = 0; i < cells.size(); ++i)
            index.set(Id<int>::of(i, 1), cells[i] = anywhere(), true);
        for (int query = 0; query < 2000; ++query) {
            const Cell from = anywhere();
            const int reach = random.below(120);
            std::pair expected(reach * 10 + 1, Id<int>{});
            for (std::uint32_t i = 0; i < cells.size(); i += 2)
                expected = std::min(expected, std::pair(walkingDistance(from, cells[i]), Id<int>::of(i, 1)));
            QCOMPARE(index.nearest(from, reach, [](Id<int> id) { return id.index() % 2 == 0; }).value,
                     expected.second.value);
        }
    }
};
STEADING_SUITE(RulesTest);

} // namespace steading::rules_test

#include "rules_test.moc"
