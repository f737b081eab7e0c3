// Parts, declared columns and tagged targets behave as fields of their rows in paths, edits, diffs and files.
#include "tests/app/cli/program.h"
#include "tests/runner/suite.h"

#include <QTest>

namespace steading::parts_test {

class PartsTest : public QObject, Program {
    Q_OBJECT

    Outcome play(const QByteArray& script, const QString& options = "--load town.steading") const
    {
        write("script.txt", script);
        return call("run --check --script script.txt " + options);
    }

private slots:
    void initTestCase()
    {
        write("mod/columns.toml", "[columns.citizens]\npiety = 7\n[columns.buildings]\nbells = 0");
        QCOMPARE(play("build field auto\nbuild cottage auto\nclear 100 100 156 156\nwait 600",
                      "--seed 1 --rules mod --save town.steading")
                     .status,
                 0);
    }

    void theyAreReadByPath()
    {
        const Outcome outcome = play("expect buildings[0].stock.log > 0 and buildings[0].stock.wool == 0\n"
                                     "expect buildings[1].farm.soil > 0 and buildings[2].farm.soil == 0\n"
                                     "expect buildings[2].embers == 0 and buildings[2].vars.bells == 0\n"
                                     "expect citizens[3].vars.piety == 7 and citizens[3].memories.worship == 0\n"
                                     "expect citizens[3].memories.grief == 0 and citizens[3].job.task != craft");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        QVERIFY(play("print citizens[3].vars.pity").refuses("citizens[3] has no field"));
        QVERIFY(play("print buildings[1].frm").refuses("did you mean 'farm'"));
    }

    void theInspectorShowsOnlyThePartsThatARowHas()
    {
        const QByteArray field = call("inspect town.steading --path buildings[1]").output;
        QVERIFY(field.contains("\n  farm: ") && !field.contains("embers") && field.contains("\n    bells: 0\n"));
        const QByteArray cart = call("inspect town.steading --path buildings[0]").output;
        QVERIFY(!cart.contains("farm") && cart.contains("\n    log: ") && !cart.contains("wool"));
        QVERIFY(call("inspect town.steading --path citizens[0]").output.contains("\n    worship: 0\n"));
    }

    void jsonGivesEveryRowOneShape()
    {
        const auto jsonAt = [&](const QString& path) {
            const QJsonObject answer = call("inspect town.steading --json --path " + path).json();
            return answer["value"].toObject();
        };
        const QJsonObject field = jsonAt("buildings[1]");
        QCOMPARE(field["stock"]["wool"], 0);
        QCOMPARE(field["embers"], 0);
        QCOMPARE(field["vars"]["bells"], 0);
        QCOMPARE(jsonAt("citizens[3].memories")["worship"], 0);
        QCOMPARE(jsonAt("citizens[3].job")["herd"], "none");
    }

    void anEditChangesTheHashShowsInTheDiffAndIsSaved()
    {
        const QString hash = call("run --json --load town.steading").json().value("hash").toString();
        for (const QByteArray path : {"citizens[3].vars.piety", "citizens[3].memories.drink", "buildings[1].farm.care",
                                      "buildings[2].embers", "buildings[2].vars.bells"}) {
            const Outcome edited = play("set " + path + " 42", "--load town.steading --save edited.steading --json");
            QVERIFY2(edited.status == 0 && edited.json().value("hash") != hash, path);
            QCOMPARE(call("run --json --load edited.steading").json().value("hash"), edited.json().value("hash"));
            const QByteArray differences = call("diff town.steading edited.steading").output;
            QVERIFY2(differences.contains(path) && !differences.contains("Parts"), differences);
        }
    }

    void whatARowLacksCannotBeSet()
    {
        QVERIFY(play("set buildings[2].farm.soil 20").errors.contains("there is no buildings[2].farm"));
        QVERIFY(play("set buildings[0].stock.wool 5").errors.contains("there is no buildings[0].stock.wool"));
        QVERIFY(play("set citizens[3].memories.drink 300")
                    .errors.contains("citizens[3].memories.drink is not from 0 to 255"));
    }

    void aJobsTargetIsReadAsAnyOfItsTables()
    {
        const QByteArray claims = call("inspect town.steading --path claims").output;
        QVERIFY(claims.contains("target: features["));
        const QByteArray worker =
            claims.mid(claims.lastIndexOf("citizen: ", claims.indexOf("target: features[")) + 9).split('\n').front();
        const Outcome outcome = play("expect " + worker + ".job.target == " + worker + ".job.feature\nexpect " +
                                     worker + ".job.site == none and " + worker + ".job.feature.mark != none");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        QVERIFY(play("set " + worker + ".job.target buildings[0]").errors.contains("that the job is not about"));
    }
};
STEADING_SUITE(PartsTest);

} // namespace steading::parts_test

#include "parts_test.moc"
