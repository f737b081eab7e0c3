#include "game/migrations/rule_migrations.h"
#include "game/rules/rule_files.h"
#include "game/rules/update.h"
#include "game/sim/behaviours/registry.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::migrations::rule_migrations_test {
namespace {

void secondsToTicks(toml::table& text, RuleLayer /*layer*/)
{
    if (const auto seconds = text["seconds"].value<int>())
        text.insert("ticks", *seconds * 60);
    text.erase("seconds");
}

void doubleTicks(toml::table& text, RuleLayer /*layer*/)
{
    if (const auto ticks = text["ticks"].value<int>())
        text.insert_or_assign("ticks", *ticks * 2);
}

constexpr std::array steps{RuleStep{2, secondsToTicks}, RuleStep{3, doubleTicks}};

void dropLine(std::string& text, std::string_view lineStart)
{
    if (const std::size_t at = text.find(lineStart); at != std::string::npos)
        text.erase(at, text.find('\n', at) - at);
}

/// This release's files, less what schema 1 did not have.
std::vector<RuleText> filesOfSchema1()
{
    std::vector<RuleText> texts = builtInRuleTexts();
    for (RuleText& file : texts) {
        dropLine(file.text, "schema = ");
        dropLine(file.text, "merchant_pairs = ");
    }
    return texts;
}

Result<Rules> withMod(std::vector<RuleText> texts, const std::string& mod)
{
    texts.push_back({"mod.toml", mod});
    return parseRules(std::move(texts));
}

} // namespace

class RuleMigrationsTest : public QObject {
    Q_OBJECT

private slots:
    void aTextTakesTheStepsAfterItsSchema()
    {
        for (const auto& [text, ticks] : {std::pair{"seconds = 2", 240},
                                          {"schema = 1\nseconds = 2", 240},
                                          {"schema = 2\nticks = 5", 10},
                                          {"schema = 3\nticks = 5", 5}}) {
            toml::table tree = toml::parse(std::string_view(text));
            QVERIFY(migrateRules(tree, RuleLayer::Overlay, steps));
            QVERIFY2(tree == (toml::table{{"ticks", ticks}}), text);
        }
    }

    void aSchemaThatThisReleaseDoesNotKnowIsNamed()
    {
        QCOMPARE(withMod(builtInRuleTexts(), "\nschema = 99").error().english(),
                 "mod.toml:2: it was written for a newer Steading (schema 99); this one reads up to schema 2");
        for (const char* text : {"schema = 0", "schema = '2'", "schema = 1.5"})
            QVERIFY(withMod(builtInRuleTexts(), text).error().english().starts_with("mod.toml:1: schema: must be"));
    }

    void everyFileOfTheGameSaysThatItIsOfThisSchema()
    {
        const std::vector<RuleText> files = builtInRuleTexts();
        for (const RuleText& file : files)
            QCOMPARE(toml::parse(file.text)["schema"].value<int>(), rulesSchema);
    }

    void anOldSavesRulesGetTheNewKey() { QCOMPARE(parseRules(filesOfSchema1())->town.merchantPairs, 2); }

    void anOldModDoesNotHideANewKey()
    {
        std::vector<RuleText> texts = builtInRuleTexts();
        texts.push_back({"a.toml", "schema = 2\n[town]\nmerchant_pairs = 9"});
        QCOMPARE(withMod(texts, "[town]\nrefund = 10")->town.merchantPairs, 9);
    }

    void anUpdateKeepsEveryKindsIndexTheModsAndWhatTheReleaseHasDropped()
    {
        std::vector<RuleText> texts = filesOfSchema1();
        // That release had no roads, and had a good that this one lacks.
        std::erase_if(texts, [](const RuleText& file) { return file.path == "rules/roads.toml"; });
        for (RuleText& file : texts)
            while (file.text.find("roads = [") != std::string::npos)
                dropLine(file.text, "roads = [");
        texts.insert(texts.begin(), {"rules/amber.toml",
                                     "[goods.amber]\nname = 'Amber'\nstorage = 'wares'\nweight = 3\nvalue = 70\n"
                                     "[goods.log]\nspoilage = 9",
                                     RuleOrigin::BuiltIn});
        const Rules old = *withMod(texts, "[goods.amber]\nvalue = 80\n[roads.plank]\nname = 'Plank'\nstep_cost = 6\n"
                                          "seconds = 1\n[town]\nrefund = 10");
        QVERIFY(!hasThisReleasesContent(old));

        const Rules updated = *withThisReleasesContent(old);
        for (const Rules& rules : {updated, *withThisReleasesContent(updated)}) {
            QVERIFY(hasThisReleasesContent(rules));
            QCOMPARE(rules.goods.keys(), old.goods.keys());
            QCOMPARE(rules.roads.keys().front(), "plank");
            QCOMPARE(rules.roads.size(), loadRules()->roads.size() + 1);
            QCOMPARE(rules.town.refund, 10);
            QCOMPARE(rules[rules.goods.find("amber")].weight, 3);
            QCOMPARE(rules[rules.goods.find("amber")].value, 80);
            QCOMPARE(rules[rules.goods.find("log")].spoilage, 0);
        }
    }
};
STEADING_SUITE(RuleMigrationsTest);

} // namespace steading::migrations::rule_migrations_test

#include "rule_migrations_test.moc"
